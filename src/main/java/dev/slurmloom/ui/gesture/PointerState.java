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
public record PointerState(Point screen, Point world, @Nullable DiagramHit hit, boolean adding) {
  static PointerState at(GestureSurface surface, double x, double y, boolean adding) {
    return new PointerState(
        new Point(x, y),
        surface.viewport().view().toWorld(x, y),
        surface.hit(x, y).orElse(null),
        adding);
  }

  static PointerState of(GestureSurface surface, MouseEvent event) {
    return at(surface, event.getX(), event.getY(), event.isShiftDown() || event.isShortcutDown());
  }

  /** How far it has moved in the world since an earlier moment. */
  Point shiftSince(PointerState start) {
    return new Point(world.x() - start.world.x(), world.y() - start.world.y());
  }

  /** The units whose shape it is over, whichever part of the shape that is. */
  List<String> units() {
    return hit == null ? List.of() : hit.shapeUnits();
  }

  /** False over the tray, the legend and every other pane. */
  boolean isInPicture(GestureSurface surface) {
    return surface.viewport().view().screen().contains(screen.x(), screen.y());
  }
}
