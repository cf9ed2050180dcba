package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.CellGrid;
import dev.slurmloom.diagram.scene.NodeCells;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;
import java.util.List;

/** Paints nodes: as named cells, as cells, as bars of cells, or as a strip of their colours. */
final class CellPainter {
  private static final double LEAST_PITCH = 3.5;
  private static final int LATTICED = 100;
  private static final double SHAPED_PITCH = 7;
  private static final double NAMED_PITCH = 28;

  /** Round corners cost far more than square ones, so they are for cells that are few. */
  private static final int MOST_ROUNDED = 400;

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final CellColours colours;

  CellPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
    colours = new CellColours(context);
  }

  /** Paints a card's cells, given the view in which its grid lies. */
  void grid(UnitFigure card, VisibleArea view) {
    CellGrid grid = card.grid();
    double pitch = grid.pitch() * view.zoom();
    double left = view.x() + grid.x() * view.zoom();
    double top = view.y() + grid.y() * view.zoom();
    if (pitch < LEAST_PITCH && grid.cells().pattern() instanceof NodeCells.Grid) {
      bars(card, left, top, pitch);
      lattice(card, left, top, pitch);
      HighlightOutline.paint(context, grid, left, top, pitch);
      return;
    }
    boolean ring = grid.cells().pattern() instanceof NodeCells.Ring;
    if (ring && grid.cells().count() > 1) {
      Box loop =
          new Box(left, top + pitch / 2, grid.columns() * pitch, pitch).grown(-pitch / 16, 0);
      Pen pen = new Pen(context.islandColour(card.series()), Math.clamp(pitch / 20, 1, 3));
      painter.strokeRounded(loop, pitch / 2, pen);
    }
    double gap = Math.max(1, Math.rint(pitch * (ring ? 0.45 : pitch < NAMED_PITCH ? 0.17 : 0.1)));
    double side = Math.max(1, Math.floor(pitch - gap + 0.3));
    // A whole pitch keeps the gaps even, where one pixel more or less would show.
    double step =
        pitch < ZoomDetail.EVEN_PITCH && !ring && pitch >= LEAST_PITCH ? Math.floor(pitch) : pitch;
    side = Math.min(side, Math.max(1, step - 1));
    left += (pitch - step) * grid.columns() / 2 + (step - side) / 2;
    top += (step - side) / 2;
    for (int cell = 0; cell < grid.cells().count(); cell++) {
      double x = Math.rint(left + grid.column(cell) * step);
      double y = Math.rint(top + grid.row(cell) * step);
      if (pitch < SHAPED_PITCH) {
        painter.fill(x, y, side, side, colours.flat(grid.cells().node(cell), card.series()));
      } else if (context.shows(new Box(x, y, side, side))) {
        cell(card, cell, new Box(x, y, side, side));
      }
    }
    HighlightOutline.paint(context, grid, left - (step - side) / 2, top - (step - side) / 2, step);
  }

  private void cell(UnitFigure card, int cell, Box box) {
    int node = card.tile().cells().node(cell);
    boolean rounded =
        box.width() >= 40 || context.diagram().content().nodes().size() <= MOST_ROUNDED;
    double radius = rounded && box.width() >= 8 ? Math.min(6, box.width() * 0.2) : 0;
    if (node == NodeCells.VACANT) {
      painter.strokeRounded(box.grown(-0.5), radius, new Pen(palette.border(), 1));
      return;
    }
    if (node < 0) {
      String name = card.tile().cells().unknownName(cell);
      Pen edge =
          context.marks().selected().names().contains(name)
              ? new Pen(palette.text(), 2)
              : new Pen(palette.danger(), 1);
      painter.strokeRounded(box.grown(-0.5), radius, edge);
      name(name, box, palette.danger());
      return;
    }
    int colour = colours.of(node, card.series());
    DiagramOverlay marks = context.marks();
    boolean selected = marks.selected().nodes().contains(node);
    if (selected
        || (marks.hovered() instanceof DiagramHit.Node hovered && hovered.node() == node)) {
      painter.fillRounded(box.grown(1), radius, selected ? palette.text() : palette.muted());
      box = box.grown(box.width() < 9 ? -1 : -1.5);
    }
    painter.fillRounded(box, radius, colour);
    if (box.width() >= NAMED_PITCH - 4) {
      name(context.diagram().content().nodes().name(node), box, inkOn(colour));
    } else if (marks.cutOff().contains(node)) {
      Box cross = box.grown(-box.width() * 0.2);
      Pen pen = new Pen(palette.danger(), 1.2);
      painter.strokeLine(new double[] {cross.x(), cross.y(), cross.right(), cross.bottom()}, pen);
      painter.strokeLine(new double[] {cross.x(), cross.bottom(), cross.right(), cross.y()}, pen);
    } else if (context.diagram().content().isFuture(node)) {
      painter.fill(box.grown(-box.width() * 0.36), palette.muted());
    }
  }

  /** A colour for text that lies over the middle of a card's strip. */
  int inkOver(UnitFigure card) {
    NodeCells cells = card.tile().cells();
    return cells.count() == 0
        ? palette.text()
        : inkOn(colours.flat(cells.node(cells.count() / 2), card.series()));
  }

  private static int inkOn(int colour) {
    double light = 0.3 * (colour >> 16) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff);
    return light > 128 ? Palette.LIGHT.text() : Palette.LIGHT.surface();
  }

  /** The whole name, or as many of its last numbers as fit. */
  private void name(String name, Box box, int colour) {
    if (box.width() < NAMED_PITCH - 4) {
      return;
    }
    TextStyle type = TextStyle.regular(Math.min(13, box.width() / 6));
    for (int from = 0; from < name.length(); from++) {
      boolean starts =
          from == 0
              || (Character.isDigit(name.charAt(from))
                  && !Character.isDigit(name.charAt(from - 1)));
      if (starts && type.fits(name.substring(from), box.width() - 3)) {
        painter.centredLabel(name.substring(from), box, type, colour);
        return;
      }
    }
  }

  /** Each run of like cells is at most three rectangles: part of a row, whole rows, and a rest. */
  private void bars(UnitFigure card, double left, double top, double pitch) {
    NodeCells cells = card.tile().cells();
    int columns = card.grid().columns();
    int start = 0;
    while (start < cells.count()) {
      int colour = colours.flat(cells.node(start), card.series());
      int end = start + 1;
      while (end < cells.count() && colours.flat(cells.node(end), card.series()) == colour) {
        end++;
      }
      while (start < end) {
        int column = start % columns;
        int row = start / columns;
        int across = Math.min(columns - column, end - start);
        int rows = across == columns ? (end - start) / columns : 1;
        double x = Math.rint(left + column * pitch);
        double y = Math.rint(top + row * pitch);
        double width = Math.rint(left + (column + across) * pitch) - x;
        double height = Math.rint(top + (row + rows) * pitch) - y;
        painter.fill(x, y, Math.max(1, width), Math.max(1, height), colour);
        start += across * rows;
      }
    }
  }

  /** Faint lines over the bars of a large card, which would otherwise be one slab. */
  private void lattice(UnitFigure card, double left, double top, double pitch) {
    CellGrid grid = card.grid();
    if (pitch < 2 || grid.cells().count() < LATTICED) {
      return;
    }
    int colour =
        Palette.mix(colours.flat(grid.cells().node(0), card.series()), palette.surface(), 0.6);
    int whole = grid.cells().count() / grid.columns();
    int rest = grid.cells().count() % grid.columns();
    for (int column = 1; column < grid.columns(); column++) {
      double bottom = Math.rint(top + (column < rest ? whole + 1 : whole) * pitch);
      painter.fill(
          Math.rint(left + column * pitch), Math.rint(top), 1, bottom - Math.rint(top), colour);
    }
    for (int row = 1; row < whole; row++) {
      painter.fill(
          Math.rint(left),
          Math.rint(top + row * pitch),
          Math.rint(left + grid.columns() * pitch) - Math.rint(left),
          1,
          colour);
    }
  }

  /** Shares a box out among the cards' nodes from left to right. */
  void strip(List<UnitFigure> cards, Box box) {
    int total = 0;
    for (UnitFigure card : cards) {
      total += card.tile().cells().count();
    }
    ColourStrip strip = new ColourStrip(box, total, painter::fill);
    int colour = -1;
    for (UnitFigure card : cards) {
      NodeCells cells = card.tile().cells();
      for (int cell = 0; cell < cells.count(); cell++) {
        int next = colours.flat(cells.node(cell), card.series());
        if (next != colour) {
          colour = next;
          strip.startRun(colour, colours.standsOut(cells.node(cell)));
        }
        strip.addNode();
      }
    }
    strip.finish();
  }
}
