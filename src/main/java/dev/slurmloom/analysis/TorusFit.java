package dev.slurmloom.analysis;

import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.cluster.Point;
import dev.slurmloom.cluster.TorusShape;
import dev.slurmloom.cluster.TorusShape.Placement;
import dev.slurmloom.cluster.Toruses;
import dev.slurmloom.cluster.Unit;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The job sizes that fit in toruses: those of the placements that are whole at some anchor. */
final class TorusFit {
  private TorusFit() {}

  static JobSizes sizes(Toruses toruses, NodeSet usable) {
    BitSet sizes = new BitSet();
    for (Unit torus : toruses.units()) {
      TorusShape shape = toruses.shape(torus.name());
      for (Placement placement : shape.placements()) {
        Point dims = placement.dims();
        boolean possible =
            dims.volume() > 0
                && dims.fitsIn(shape.dims())
                && dims.volume() <= torus.nodes().countShared(usable);
        if (possible
            && anchors(shape, placement).anyMatch(anchor -> isWhole(shape, anchor, dims, usable))) {
          sizes.set((int) dims.volume());
        }
      }
    }
    return new JobSizes(sizes);
  }

  private static Stream<Point> anchors(TorusShape shape, Placement placement) {
    Point spacing = placement.anchorSpacing();
    Point dims = placement.dims();
    Point step =
        new Point(
            spacing.x() > 0 ? spacing.x() : dims.x(),
            spacing.y() > 0 ? spacing.y() : dims.y(),
            spacing.z() > 0 ? spacing.z() : dims.z());
    Point torus = shape.dims();
    Point grid = new Point(torus.x() / step.x(), torus.y() / step.y(), torus.z() / step.z());
    return IntStream.range(0, (int) grid.volume())
        .mapToObj(grid::position)
        .map(
            at ->
                placement
                    .anchorSeed()
                    .plus(new Point(at.x() * step.x(), at.y() * step.y(), at.z() * step.z())));
  }

  private static boolean isWhole(TorusShape shape, Point anchor, Point dims, NodeSet usable) {
    return IntStream.range(0, (int) dims.volume())
        .map(cell -> shape.dims().indexOf(anchor.plus(dims.position(cell))))
        .allMatch(index -> usable.contains(shape.cells().getOrDefault(index, -1)));
  }
}
