package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import java.util.List;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * The mouse at one moment.
 *
 * @param hit what it is over
 * @param adding whether a key is held that adds to the selection
 */
public record Pointer(Point screen, Point world, @Nullable DiagramHit hit, boolean adding) {
  static Pointer at(Board board, double x, double y, boolean adding) {
    return new Pointer(
        new Point(x, y),
        board.viewport().view().toWorld(x, y),
        board.hit(x, y).orElse(null),
        adding);
  }

  static Pointer of(Board board, MouseEvent event) {
    return at(board, event.getX(), event.getY(), event.isShiftDown() || event.isShortcutDown());
  }

  /** The units whose shape it is over, whichever part of the shape that is. */
  List<String> units() {
    return hit == null ? List.of() : hit.shapeUnits();
  }
}
