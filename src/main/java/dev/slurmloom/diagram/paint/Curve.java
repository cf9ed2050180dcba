package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Point;

/** A cubic Bézier curve. */
public record Curve(Point from, Point leaving, Point arriving, Point to) {
  /** A curve that leaves and arrives heading down. */
  public static Curve hanging(Point from, Point to) {
    double pull = Math.max(Math.abs(to.y() - from.y()) * 0.55, 8);
    return new Curve(
        from, new Point(from.x(), from.y() + pull), new Point(to.x(), to.y() - pull), to);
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
