package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Spot;

/** A cubic Bézier curve. */
public record Curve(Spot from, Spot leaving, Spot arriving, Spot to) {
  /** A curve that leaves and arrives heading down. */
  public static Curve hanging(Spot from, Spot to) {
    double pull = Math.max(Math.abs(to.y() - from.y()) * 0.55, 8);
    return new Curve(
        from, new Spot(from.x(), from.y() + pull), new Spot(to.x(), to.y() - pull), to);
  }

  /** The point a share {@code t} of the way along. */
  public Spot at(double t) {
    double u = 1 - t;
    double a = u * u * u;
    double b = 3 * u * u * t;
    double c = 3 * u * t * t;
    double d = t * t * t;
    return new Spot(
        a * from.x() + b * leaving.x() + c * arriving.x() + d * to.x(),
        a * from.y() + b * leaving.y() + c * arriving.y() + d * to.y());
  }
}
