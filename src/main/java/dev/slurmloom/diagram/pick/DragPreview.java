package dev.slurmloom.diagram.pick;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import java.util.List;
import java.util.Set;

/**
 * What a drag that is under way shows. Places are in the world, so that zooming meanwhile is safe.
 */
public sealed interface DragPreview {
  DragPreview NONE = new None();

  record None() implements DragPreview {}

  record Marquee(Box area) implements DragPreview {}

  /** Shapes that follow the pointer. */
  record Moving(Set<String> units, Point by) implements DragPreview {
    public boolean moves(Shape shape) {
      return units.contains(shape.name());
    }

    public Box boxOf(Shape shape) {
      return moves(shape) ? shape.box().moved(by.x(), by.y()) : shape.box();
    }
  }

  /**
   * Links from the handles of some units to the pointer.
   *
   * @param upwards whether they leave by the upper handles, to find a parent
   */
  record Linking(List<String> units, boolean upwards, Point to, boolean refused)
      implements DragPreview {}

  /** A few cells at the pointer, for the nodes that it carries. */
  record Carrying(int nodes, Point at) implements DragPreview {}
}
