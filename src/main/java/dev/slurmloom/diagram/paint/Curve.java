package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Point;
import java.util.stream.IntStream;

/** A cubic Bézier curve. */
public record Curve(Point from, Point leaving, Point arriving, Point to) {
  /** A curve that leaves and arrives heading down. */
  public static Curve hanging(Point from, Point to) {
    double pull = Math.max(Math.abs(to.y() - from.y()) * 0.55, 8);
    return new Curve(
        from, new Point(from.x(), from.y() + pull), new Point(to.x(), to.y() - pull), to);
  }

  public boolean isStraight() {
    return from.equals(leaving) && to.equals(arriving);
  }

  /** About how near it comes to a point. */
  public double distance(double x, double y) {
    int steps = (int) Math.clamp(from.distance(to.x(), to.y()), 40, 4000);
    return IntStream.rangeClosed(0, steps)
        .mapToDouble(step -> at((double) step / steps).distance(x, y))
        .min()
        .orElseThrow();
  }

  /** The point a share {@code t} of the way along. */
  public Point at(double t) {
    double u = 1 - t;
    double a = u * u * u;
    double b = 3 * u * u * t;
    double c = 3 * u * t * t;
    double d = t * t * t;
    return new Point(
        a * from.x() + b * leaving.x() + c * arriving.x() + d * to.x(),
        a * from.y() + b * leaving.y() + c * arriving.y() + d * to.y());
  }
}
