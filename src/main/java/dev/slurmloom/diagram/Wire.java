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

  /** Its course between two boxes on screen. A link that leads up swings round their side. */
  static Curve curve(Box from, Box to, double zoom) {
    if (to.y() >= from.bottom()) {
      return Curve.hanging(new Spot(from.centreX(), from.bottom()), new Spot(to.centreX(), to.y()));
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
