package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.NodeCells;

/** The colour of each node in one frame. */
final class CellColours {
  private final PaintContext context;
  private final Palette palette;
  private final boolean fading;
  private final int[] faded;

  CellColours(PaintContext context) {
    this.context = context;
    palette = context.palette();
    fading = !context.marks().highlighted().isEmpty();
    faded = new int[palette.seriesLength() + 1];
    for (int series = -1; series < palette.seriesLength(); series++) {
      faded[series + 1] = Palette.mix(palette.series(series), palette.surface(), 0.2);
    }
  }

  /** Whether a cell's colour must still show when the cells are too small to draw one by one. */
  boolean standsOut(int node) {
    DiagramOverlay marks = context.marks();
    return node < 0
        || marks.selected().nodes().contains(node)
        || marks.highlighted().contains(node)
        || marks.cutOff().contains(node)
        || context.diagram().colouring().standsOut(node);
  }

  /** The colour of a cell that is too small to have a shape. */
  int flat(int node, int island) {
    if (node < 0) {
      return Palette.mix(palette.danger(), palette.surface(), node == NodeCells.VACANT ? 0 : 0.4);
    }
    return context.marks().selected().nodes().contains(node) ? palette.text() : of(node, island);
  }

  int of(int node, int island) {
    if (context.marks().cutOff().contains(node)) {
      return Palette.mix(palette.danger(), palette.surface(), 0.3);
    }
    if (context.diagram().content().isFuture(node)) {
      return palette.border();
    }
    int series = context.diagram().colouring().series(node, island);
    return fading && !context.marks().highlighted().contains(node)
        ? faded[series < 0 ? 0 : series % palette.seriesLength() + 1]
        : palette.series(series);
  }
}
