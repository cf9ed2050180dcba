package dev.slurmloom.diagram.layout;

/**
 * A connected group with the room for its heading: an island.
 *
 * @param scale how much the heading is enlarged, so that it can be read with everything in view
 */
public record IslandRegion(Box box, ShapeGroup root, double scale) {
  static final double LEAST_WIDTH = 118;
  static final double HEADING = 38;
  private static final double MARGIN = 7;

  static IslandRegion around(ShapeGroup root, double scale) {
    return new IslandRegion(wrap(root.box(), scale), root, scale);
  }

  static Box wrap(Box content, double scale) {
    double margin = Math.rint(MARGIN * scale);
    double side = Math.max(margin, Math.rint((LEAST_WIDTH * scale - content.width()) / 2));
    double heading = Math.rint(HEADING * scale);
    return new Box(
        content.x() - side,
        content.y() - heading,
        content.width() + 2 * side,
        content.height() + heading + margin);
  }

  static double gap(double scale) {
    return Math.rint(8 * scale);
  }

  public Box heading() {
    return new Box(box.x(), box.y(), box.width(), root.box().y() - box.y());
  }
}
