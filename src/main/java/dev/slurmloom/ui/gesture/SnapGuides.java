package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Layout;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Lines dragged shapes up with those that stay: top with top, and middle under middle. */
final class SnapGuides {
  private final Box moving;
  private final double[] middles;
  private final double[] tops;

  SnapGuides(Layout layout, Set<String> units) {
    List<Box> all = layout.shapes().stream().map(Shape::box).toList();
    moving =
        Box.around(
            layout.shapes().stream()
                .filter(shape -> units.contains(shape.name()))
                .map(Shape::box)
                .toList());
    middles = all.stream().mapToDouble(Box::centreX).distinct().toArray();
    tops = all.stream().mapToDouble(Box::y).distinct().toArray();
  }

  /** The move, snapped to a line within {@code reach}. The starting place is such a line too. */
  Point snap(Point by, double reach) {
    return new Point(
        snap(middles, moving.centreX(), by.x(), reach), snap(tops, moving.y(), by.y(), reach));
  }

  private static double snap(double[] lines, double from, double by, double reach) {
    return Arrays.stream(lines)
        .map(line -> line - from)
        .filter(shift -> Math.abs(shift - by) <= reach)
        .boxed()
        .min(Comparator.comparingDouble(shift -> Math.abs(shift - by)))
        .orElse(by);
  }
}
