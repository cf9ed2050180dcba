package dev.slurmloom.diagram.draw;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.scene.CellGrid;
import java.util.BitSet;

/** Draws a line round the cells of a card that are lit, as those of a selected partition are. */
final class HighlightOutline {
  /** Below this many pixels a cell, the line would hide the cells, so it goes round them all. */
  private static final double LEAST_PITCH = 5;

  private HighlightOutline() {}

  /** Takes the corner of the first cell's place on the screen, and the step to the next. */
  static void paint(PaintContext context, CellGrid grid, double left, double top, double step) {
    NodeSet lit = context.marks().highlighted();
    if (lit.isEmpty()) {
      return;
    }
    // With a spare row and column on each side, so that every cell has four neighbours.
    int width = grid.columns() + 2;
    BitSet places = new BitSet();
    for (int cell = 0; cell < grid.cells().count(); cell++) {
      int node = grid.cells().node(cell);
      if (node >= 0 && lit.contains(node)) {
        places.set((grid.row(cell) + 1) * width + grid.column(cell) + 1);
      }
    }
    Painter painter = context.painter();
    int colour = context.palette().text();
    if (step < LEAST_PITCH) {
      if (!places.isEmpty()) {
        Box all = new Box(left, top, grid.columns() * step, grid.rows() * step);
        painter.strokeRounded(all.grown(1), 0, new Pen(colour, 1));
      }
      return;
    }
    double line = step < 12 ? 1 : 2;
    for (int at = places.nextSetBit(0); at >= 0; at = places.nextSetBit(at + 1)) {
      int row = at / width - 1;
      int column = at % width - 1;
      double x = Math.rint(left + column * step - line / 2);
      double y = Math.rint(top + row * step - line / 2);
      double right = Math.rint(left + (column + 1) * step - line / 2);
      double bottom = Math.rint(top + (row + 1) * step - line / 2);
      if (!places.get(at - width)) {
        painter.fill(x, y, right - x + line, line, colour);
      }
      if (!places.get(at + width)) {
        painter.fill(x, bottom, right - x + line, line, colour);
      }
      if (!places.get(at - 1)) {
        painter.fill(x, y, line, bottom - y + line, colour);
      }
      if (!places.get(at + 1)) {
        painter.fill(right, y, line, bottom - y + line, colour);
      }
    }
  }
}
