package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;

/** Everything that the painting of one frame needs. */
record PaintContext(
    Painter painter, Diagram diagram, VisibleArea view, Palette palette, DiagramOverlay marks) {
  ZoomDetail detail() {
    return new ZoomDetail(view.zoom());
  }

  /** Whether any of a box, or of the marks just outside it, is on screen. */
  boolean shows(Box screenBox) {
    return screenBox.right() > -12
        && screenBox.bottom() > -12
        && screenBox.x() < view.size().width() + 12
        && screenBox.y() < view.size().height() + 12;
  }

  /** Islands are grey while colour stands for something else. */
  int islandColour(int series) {
    return palette.series(diagram.colouring().byIsland() ? series : -1);
  }
}
