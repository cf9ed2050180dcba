package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.scene.VisibleArea;

/** Everything that the painting of one frame needs. */
record CablingFrame(
    CablingPicture picture, Painter painter, VisibleArea view, Palette palette, DeviceMarks marks) {
  /** From so many devices in a picture, rounded corners are too slow to paint. */
  private static final int MANY = 600;

  CablingContent content() {
    return picture.content();
  }

  Box onScreen(String device) {
    return view.toScreen(picture.placeOf(device));
  }

  boolean shows(Box screenBox) {
    return screenBox.overlaps(view.screen().grown(12));
  }

  /** The colour of a network's frames, bands and spines. */
  int colour() {
    return palette.series(0);
  }

  int colourOf(String device) {
    return palette.series(Math.max(0, content().railOf(device) - 1));
  }

  /**
   * Small boxes are square, and where many are in view their corners are only notched, which is far
   * quicker.
   */
  void panel(Box box, double radius, int fill, Pen border) {
    boolean small = Math.min(box.width(), box.height()) < 16;
    if (!small && (view.zoom() >= 1.5 || picture.places().size() < MANY)) {
      painter.panel(box, Math.clamp(Math.rint(radius * view.zoom()), 3, 10), fill, border);
      return;
    }
    double line = border.width();
    double notch = small ? 0 : 1;
    if (Math.min(box.width(), box.height()) <= 2 * line) {
      painter.fill(box, border.colour());
      return;
    }
    painter.fill(box.grown(-line), fill);
    painter.fill(box.x() + 2 * notch, box.y(), box.width() - 4 * notch, line, border.colour());
    painter.fill(
        box.x() + 2 * notch, box.bottom() - line, box.width() - 4 * notch, line, border.colour());
    painter.fill(box.x(), box.y() + 2 * notch, line, box.height() - 4 * notch, border.colour());
    painter.fill(
        box.right() - line, box.y() + 2 * notch, line, box.height() - 4 * notch, border.colour());
    for (int corner = 0; corner < 4 * notch; corner++) {
      painter.fill(
          corner < 2 ? box.x() + 1 : box.right() - 1 - line,
          corner % 2 == 0 ? box.y() + 1 : box.bottom() - 1 - line,
          line,
          line,
          border.colour());
    }
  }
}
