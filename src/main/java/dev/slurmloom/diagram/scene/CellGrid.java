package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;

/** Where each cell lies in a card: on a lattice of square places from a top left corner. */
public record CellGrid(NodeCells cells, double x, double y, double pitch, int columns, int rows) {
  static final CellGrid NONE = new CellGrid(NodeCells.NONE, 0, 0, 1, 1, 1);
  static final double CARD_WIDTH = 148;
  public static final double MARGIN = 10;
  private static final double HEADER = 46;
  private static final double PITCH = 16;

  static Size cardSize(NodeCells cells) {
    int count = cells.count();
    int columns = count <= 48 ? 8 : 8 * (int) Math.ceil(Math.sqrt(count * 1.5) / 8);
    CellGrid grid = lattice(cells, columns);
    double width = Math.max(CARD_WIDTH, grid.columns * grid.pitch + 2 * MARGIN);
    return new Size(width, header(width) + grid.rows * grid.pitch + MARGIN - 2);
  }

  /** A large card has a large header, so that it can be read from as far as the card is seen. */
  public static double headerScale(double cardWidth) {
    return Math.max(1, 0.55 * cardWidth / CARD_WIDTH);
  }

  public static double header(double cardWidth) {
    return Math.rint(HEADER * headerScale(cardWidth));
  }

  /** The grid in a card, which may be smaller than {@link #cardSize} asks for. */
  static CellGrid in(Box card, NodeCells cells) {
    double top = header(card.width());
    double width = card.width() - 2 * MARGIN;
    double height = card.height() - top - MARGIN + 2;
    CellGrid grid = lattice(cells, (int) (width / PITCH));
    while (cells.pattern() instanceof NodeCells.Grid && grid.rows * width / grid.columns > height) {
      grid = lattice(cells, grid.columns + 1);
    }
    double pitch = Math.min(grid.pitch, Math.min(width / grid.columns, height / grid.rows));
    double left = card.centreX() - grid.columns * pitch / 2;
    return new CellGrid(cells, left, card.y() + top, pitch, grid.columns, grid.rows);
  }

  private static CellGrid lattice(NodeCells cells, int gridColumns) {
    int count = Math.max(1, cells.count());
    return switch (cells.pattern()) {
      case NodeCells.Grid() ->
          new CellGrid(cells, 0, 0, PITCH, gridColumns, Math.ceilDiv(count, gridColumns));
      case NodeCells.Ring() -> new CellGrid(cells, 0, 0, 2 * PITCH, Math.ceilDiv(count, 2), 2);
      case NodeCells.Torus(int x, int y, int z) -> {
        int across = Math.clamp((long) Math.ceil(Math.sqrt(2.0 * z * (y + 1) / (x + 1))), 1, z);
        int down = Math.ceilDiv(z, across);
        int columns = Math.ceilDiv(z, down) * (x + 1) - 1;
        yield new CellGrid(cells, 0, 0, PITCH, columns, down * (y + 1) - 1);
      }
    };
  }

  public int column(int cell) {
    return switch (cells.pattern()) {
      case NodeCells.Grid _ -> cell % columns;
      case NodeCells.Ring _ -> cell < columns ? cell : 2 * columns - 1 - cell;
      case NodeCells.Torus torus ->
          plane(cell, torus) % planesAcross(torus) * (torus.x() + 1) + cell % torus.x();
    };
  }

  public int row(int cell) {
    return cells.pattern() instanceof NodeCells.Torus torus
        ? plane(cell, torus) / planesAcross(torus) * (torus.y() + 1) + cell / torus.x() % torus.y()
        : cell / columns;
  }

  private static int plane(int cell, NodeCells.Torus torus) {
    return cell / (torus.x() * torus.y());
  }

  private int planesAcross(NodeCells.Torus torus) {
    return (columns + 1) / (torus.x() + 1);
  }

  /** The place of a cell, with its share of the gaps round it. */
  public Box place(int cell) {
    return new Box(x + column(cell) * pitch, y + row(cell) * pitch, pitch, pitch);
  }

  /** The cell at a point, or -1. */
  public int cellAt(double pointX, double pointY) {
    int column = (int) Math.floor((pointX - x) / pitch);
    int row = (int) Math.floor((pointY - y) / pitch);
    for (int cell = 0; cell < cells.count(); cell++) {
      if (row(cell) == row && column(cell) == column) {
        return cell;
      }
    }
    return -1;
  }
}
