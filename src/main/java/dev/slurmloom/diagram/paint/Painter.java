package dev.slurmloom.diagram.paint;

import dev.slurmloom.diagram.layout.Box;

/** A surface to draw on, in pixels. Colours are opaque 0xRRGGBB, which is the cheapest to fill. */
public interface Painter {
  void fill(double x, double y, double width, double height, int colour);

  void fillRounded(Box box, double radius, int colour);

  void strokeRounded(Box box, double radius, Pen pen);

  /** Fills the polygon whose corners are given as x, y, x, y and so on. */
  void fillPolygon(double[] corners, int colour);

  /** Strokes the line through the points, given as x, y, x, y and so on. */
  void strokeLine(double[] points, Pen pen);

  void strokeCurve(Curve curve, Pen pen);

  /** Draws one line of text, starting at x. */
  void text(String text, double x, double baseline, TextStyle type, int colour);

  default void fill(Box box, int colour) {
    fill(box.x(), box.y(), box.width(), box.height(), colour);
  }

  /** Fills what lies between the bottom edge of one box and the top edge of another. */
  default void fillFunnel(Box mouth, Box base, int colour) {
    double joined = base.y() + 0.5;
    fillPolygon(
        new double[] {
          mouth.x(),
          mouth.bottom(),
          mouth.right(),
          mouth.bottom(),
          base.right(),
          joined,
          base.x(),
          joined
        },
        colour);
  }

  /** A filled box with a border inside its edge. */
  default void panel(Box box, double radius, int colour, Pen border) {
    fillRounded(box, radius, colour);
    strokeRounded(box.grown(-border.width() / 2), radius, border);
  }

  /** Draws text about a horizontal centre line, and returns where it ends. */
  default double label(String text, double x, double middle, TextStyle type, int colour) {
    if (!text.isEmpty()) {
      text(text, Math.rint(x), Math.rint(middle + type.size() * 0.36), type, colour);
    }
    return x + type.width(text);
  }

  default void centredLabel(String text, Box box, TextStyle type, int colour) {
    label(text, box.centreX() - type.width(text) / 2, box.centreY(), type, colour);
  }
}
