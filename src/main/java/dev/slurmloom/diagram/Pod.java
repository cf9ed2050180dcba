package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Group;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A group of the layout with all that is drawn for it.
 *
 * @param badge the findings anywhere in it
 */
record Pod(Group group, List<Figure> heads, List<Pod> children, Wiring wiring, Badge badge) {
  void forEachFigure(Consumer<Figure> visitor) {
    heads.forEach(visitor);
    children.forEach(child -> child.forEachFigure(visitor));
  }

  Stream<Pod> headedBy(String unit) {
    return heads.stream().anyMatch(head -> head.shape().members().contains(unit))
        ? Stream.of(this)
        : children.stream().flatMap(child -> child.headedBy(unit));
  }
}
