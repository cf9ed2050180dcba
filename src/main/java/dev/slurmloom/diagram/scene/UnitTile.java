package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.LayoutUnit;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.TextStyle;
import java.util.List;

/**
 * What the picture says of one switch, block, ring or torus.
 *
 * @param cycle the number of the cycle that it is in, or -1
 */
public record UnitTile(
    String name, Kind kind, int largestJob, NodeCells cells, List<String> children, int cycle) {
  private static final double WIDEST_SWITCH = 260;

  public enum Kind {
    SWITCH,
    CARD,
    DRAFT,
    /** Named as a child, but never defined. */
    MISSING
  }

  public boolean isFaulty() {
    return kind == Kind.MISSING || cycle >= 0;
  }

  LayoutUnit part() {
    if (kind == Kind.CARD) {
      return new LayoutUnit(name, LayoutUnit.Role.CARD, children, CellGrid.cardSize(cells));
    }
    double width = Math.ceil(TextStyle.bold(13).width(name)) + 104;
    Size size = new Size(Math.clamp(width, CellGrid.CARD_WIDTH, WIDEST_SWITCH), Shape.TITLE_HEIGHT);
    LayoutUnit.Role role =
        kind == Kind.SWITCH && cycle < 0 ? LayoutUnit.Role.SWITCH : LayoutUnit.Role.APART;
    return new LayoutUnit(name, role, children, size);
  }
}
