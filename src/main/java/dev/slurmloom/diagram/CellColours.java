package dev.slurmloom.diagram;

import dev.slurmloom.diagram.paint.Palette;

/** The colour of each node in one frame. */
final class CellColours {
  private final Easel easel;
  private final Palette palette;
  private final boolean fading;
  private final int[] faded;

  CellColours(Easel easel) {
    this.easel = easel;
    palette = easel.palette();
    fading = !easel.marks().highlighted().isEmpty();
    faded = new int[palette.seriesLength() + 1];
    for (int series = -1; series < palette.seriesLength(); series++) {
      faded[series + 1] = Palette.mix(palette.series(series), palette.surface(), 0.2);
    }
  }

  /** Whether a cell has something to say that must survive in a picture too small for cells. */
  boolean standsOut(int node) {
    Marks marks = easel.marks();
    return node < 0
        || marks.selected().nodes().contains(node)
        || marks.highlighted().contains(node)
        || marks.cutOff().contains(node);
  }

  /** The colour of a cell that is too small to have a shape. */
  int flat(int node, int island) {
    if (node < 0) {
      return Palette.mix(palette.danger(), palette.surface(), node == Cells.VACANT ? 0 : 0.4);
    }
    return easel.marks().selected().nodes().contains(node) ? palette.text() : of(node, island);
  }

  int of(int node, int island) {
    if (easel.marks().cutOff().contains(node)) {
      return Palette.mix(palette.danger(), palette.surface(), 0.3);
    }
    if (easel.diagram().content().isFuture(node)) {
      return palette.border();
    }
    int series = easel.diagram().colouring().series(node, island);
    return fading && !easel.marks().highlighted().contains(node)
        ? faded[series < 0 ? 0 : series % palette.seriesLength() + 1]
        : palette.series(series);
  }
}
