package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;

/** Everything that the painting of one frame needs. */
record Easel(Painter painter, Diagram diagram, View view, Palette palette, Marks marks) {
  Detail detail() {
    return new Detail(view.zoom());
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
