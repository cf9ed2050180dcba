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
  CablingContent content() {
    return picture.content();
  }

  Box onScreen(String device) {
    return view.toScreen(picture.placeOf(device));
  }

  boolean shows(Box screenBox) {
    return screenBox.overlaps(view.screen().grown(12));
  }

  /** Of a network's frames, bands and spines. */
  int colour() {
    return palette.series(0);
  }

  int colourOf(String device) {
    return palette.series(Math.max(0, content().railOf(device) - 1));
  }

  /** Small boxes are square, which is sharp and quick. */
  void panel(Box box, double radius, int fill, Pen border) {
    if (Math.min(box.width(), box.height()) >= 20) {
      painter.panel(box, Math.clamp(Math.rint(radius * view.zoom()), 3, 10), fill, border);
    } else {
      painter.fill(box, border.colour());
      if (Math.min(box.width(), box.height()) > 2 * border.width() + 1) {
        painter.fill(box.grown(-border.width()), fill);
      }
    }
  }
}
