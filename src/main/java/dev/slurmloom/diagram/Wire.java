package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Spot;
import dev.slurmloom.diagram.paint.Curve;
import java.util.List;

/**
 * All the links from one shape down to another.
 *
 * @param corners its route in right angles, or nothing where it is a curve
 */
record Wire(Shape from, Shape to, List<Link> links, Kind kind, List<Spot> corners) {
  enum Kind {
    SOUND,
    DRAFT,
    FAULTY
  }

  Wire routed(List<Spot> route) {
    return new Wire(from, to, links, kind, route);
  }

  /** Its course between two boxes on screen. A link that does not lead down joins their sides. */
  static Curve curve(Box from, Box to, double zoom) {
    if (to.y() >= from.bottom()) {
      return Curve.hanging(new Spot(from.centreX(), from.bottom()), new Spot(to.centreX(), to.y()));
    }
    if (to.right() < from.x() || to.x() > from.right()) {
      boolean leftwards = to.x() < from.x();
      Spot start = new Spot(leftwards ? from.x() : from.right(), from.centreY());
      Spot end =
          new Spot(
              leftwards ? to.right() : to.x(), to.y() + Math.min(to.height(), from.height()) / 2);
      double middle = (start.x() + end.x()) / 2;
      return new Curve(start, new Spot(middle, start.y()), new Spot(middle, end.y()), end);
    }
    double swing = Math.max(from.right(), to.right()) + 22 * zoom;
    double spread = from.equals(to) ? from.height() / 4 : 0;
    return new Curve(
        new Spot(from.right(), from.centreY() + spread),
        new Spot(swing, from.centreY() + spread),
        new Spot(swing, to.centreY() - spread),
        new Spot(to.right(), to.centreY() - spread));
  }

  Curve curve(View view) {
    return curve(view.toScreen(from.box()), view.toScreen(to.box()), view.zoom());
  }
}
