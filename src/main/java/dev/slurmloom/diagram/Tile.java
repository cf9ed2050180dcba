package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Part;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Type;
import java.util.List;

/**
 * What the picture says of one switch, block, ring or torus.
 *
 * @param hosts its own nodes, folded
 * @param cycle the number of the cycle that it is in, or -1
 */
record Tile(
    String name,
    Kind kind,
    int largestJob,
    String hosts,
    Cells cells,
    List<String> children,
    int cycle) {
  private static final double WIDEST_SWITCH = 260;

  enum Kind {
    SWITCH,
    CARD,
    DRAFT,
    /** Named as a child, but never defined. */
    MISSING
  }

  boolean isFaulty() {
    return kind == Kind.MISSING || cycle >= 0;
  }

  Part part() {
    if (kind == Kind.CARD) {
      return new Part(name, Part.Role.CARD, children, CellGrid.cardSize(cells));
    }
    double width = Math.ceil(Type.bold(13).width(name)) + 104;
    Size size = new Size(Math.clamp(width, CellGrid.CARD_WIDTH, WIDEST_SWITCH), Shape.TITLE_HEIGHT);
    Part.Role role = kind == Kind.SWITCH && cycle < 0 ? Part.Role.SWITCH : Part.Role.APART;
    return new Part(name, role, children, size);
  }
}
