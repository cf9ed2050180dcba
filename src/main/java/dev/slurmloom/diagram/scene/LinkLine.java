package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.Curve;
import java.util.List;

/**
 * All the links from one shape down to another.
 *
 * @param corners its route in right angles, or nothing where it is a curve
 */
public record LinkLine(
    Shape from, Shape to, List<SwitchLink> links, Kind kind, List<Point> corners) {
  public enum Kind {
    SOUND,
    DRAFT,
    FAULTY
  }

  LinkLine routed(List<Point> route) {
    return new LinkLine(from, to, links, kind, route);
  }

  /** Its course between two boxes on screen. A link that does not lead down joins their sides. */
  public static Curve curve(Box from, Box to, double zoom) {
    if (to.y() >= from.bottom()) {
      return Curve.hanging(
          new Point(from.centreX(), from.bottom()), new Point(to.centreX(), to.y()));
    }
    if (to.right() < from.x() || to.x() > from.right()) {
      boolean leftwards = to.x() < from.x();
      Point start = new Point(leftwards ? from.x() : from.right(), from.centreY());
      Point end =
          new Point(
              leftwards ? to.right() : to.x(), to.y() + Math.min(to.height(), from.height()) / 2);
      double middle = (start.x() + end.x()) / 2;
      return new Curve(start, new Point(middle, start.y()), new Point(middle, end.y()), end);
    }
    double swing = Math.max(from.right(), to.right()) + 22 * zoom;
    double spread = from.equals(to) ? from.height() / 4 : 0;
    return new Curve(
        new Point(from.right(), from.centreY() + spread),
        new Point(swing, from.centreY() + spread),
        new Point(swing, to.centreY() - spread),
        new Point(to.right(), to.centreY() - spread));
  }

  public Curve curve(VisibleArea view) {
    return curve(view.toScreen(from.box()), view.toScreen(to.box()), view.zoom());
  }
}
