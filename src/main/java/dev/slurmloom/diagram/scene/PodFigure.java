package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.ShapeGroup;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Some switches and all that hangs from them, as they are drawn.
 *
 * @param badge the findings anywhere in it
 */
public record PodFigure(
    ShapeGroup group,
    List<UnitFigure> heads,
    List<PodFigure> children,
    LinkRoutes routes,
    FindingBadge badge) {
  public void forEachFigure(Consumer<UnitFigure> visitor) {
    heads.forEach(visitor);
    children.forEach(child -> child.forEachFigure(visitor));
  }

  public Stream<PodFigure> headedBy(String unit) {
    return heads.stream().anyMatch(head -> head.shape().members().contains(unit))
        ? Stream.of(this)
        : children.stream().flatMap(child -> child.headedBy(unit));
  }
}
