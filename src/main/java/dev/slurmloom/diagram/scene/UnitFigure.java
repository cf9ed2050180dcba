package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import java.util.List;

/**
 * A switch, block, ring or torus as it is drawn, or a stack of equivalent switches.
 *
 * @param tile that of its first member; in a stack, the others have the same nodes under them
 * @param title its name, or the folded names of a stack
 * @param series the place of its island in the palette, or -1
 * @param realSwitches those that it stands for, if the cables say that they are several
 */
public record UnitFigure(
    Shape shape,
    UnitTile tile,
    ShapeTitle title,
    CellGrid grid,
    FindingBadge badge,
    int series,
    List<String> realSwitches) {
  /** A job size as it would be typed after sbatch, so without separators. */
  public static String job(int nodes) {
    return "-N " + nodes;
  }

  public Box box() {
    return shape.box();
  }

  /** How many switches it stands for. */
  public int count() {
    return Math.max(shape.members().size(), realSwitches.size());
  }

  public boolean isCard() {
    return tile.kind() == UnitTile.Kind.CARD;
  }

  /** Links to parents leave by the top, and links to children by the bottom. */
  public Point handle(boolean upwards) {
    return new Point(box().centreX(), upwards ? box().y() : box().bottom());
  }

  /** The {@code upwards} of each handle that it has. Nothing can hang from a card. */
  public List<Boolean> handles() {
    return isCard() ? List.of(true) : List.of(true, false);
  }
}
