package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.network.Cable;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One cable, or all between two devices, drawn as a line of its own.
 *
 * @param cables those that a click on it selects
 * @param offset from -0.5 to 0.5: where along the devices' edges it ends, so that twins lie apart
 * @param label shown on the line; empty for a cable that is as it should be
 */
record CableLine(
    String from,
    String to,
    List<Cable> cables,
    double offset,
    Tone tone,
    String label,
    String tooltip) {
  enum Tone {
    PLAIN,
    SELECTED,
    /** There, but slow, misplaced or not planned. */
    ODD,
    /** Missing or down. */
    ABSENT
  }

  /** From the top of the lower device to the foot of the upper; an arch between two of one row. */
  Curve on(VisibleArea view, Map<String, Box> places) {
    Box one = view.toScreen(Objects.requireNonNull(places.get(from)));
    Box other = view.toScreen(Objects.requireNonNull(places.get(to)));
    Box upper = one.y() <= other.y() ? one : other;
    Box lower = one.y() <= other.y() ? other : one;
    Point foot = new Point(lower.centreX() + offset * lower.width(), lower.y());
    double x = upper.centreX() + offset * upper.width();
    if (upper.bottom() <= lower.y()) {
      Point head = new Point(x, upper.bottom());
      return new Curve(foot, foot, head, head);
    }
    double rise =
        (upper.height() + Math.min(upper.height(), Math.abs(x - foot.x()) / 12)) * (1 + offset / 2);
    return new Curve(
        foot,
        new Point(foot.x(), foot.y() - rise),
        new Point(x, upper.y() - rise),
        new Point(x, upper.y()));
  }
}
