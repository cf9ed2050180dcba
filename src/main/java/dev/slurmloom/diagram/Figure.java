package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Spot;
import java.util.List;

/**
 * A shape with what it shows.
 *
 * @param tile that of its first member; in a stack, the others have the same nodes under them
 * @param title its name, or the folded names of a stack
 * @param series the place of its island in the palette, or -1
 */
record Figure(Shape shape, Tile tile, Title title, CellGrid grid, Badge badge, int series) {
  /** A job size as it would be typed after sbatch, so without separators. */
  static String job(int nodes) {
    return "-N " + nodes;
  }

  Box box() {
    return shape.box();
  }

  boolean isCard() {
    return tile.kind() == Tile.Kind.CARD;
  }

  /** Links to parents leave by the top, and links to children by the bottom. */
  Spot handle(boolean upwards) {
    return new Spot(box().centreX(), upwards ? box().y() : box().bottom());
  }

  /** The {@code upwards} of each handle that it has. Nothing can hang from a card. */
  List<Boolean> handles() {
    return isCard() ? List.of(true) : List.of(true, false);
  }
}
