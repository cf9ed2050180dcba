package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Spot;
import java.util.List;
import java.util.Set;

/**
 * What a drag that is under way shows. Places are in the world, so that zooming meanwhile is safe.
 */
public sealed interface Sketch {
  Sketch NONE = new None();

  record None() implements Sketch {}

  record Marquee(Box area) implements Sketch {}

  /** Shapes that follow the pointer. */
  record Moving(Set<String> units, Spot by) implements Sketch {
    boolean moves(Shape shape) {
      return units.contains(shape.name());
    }

    Box boxOf(Shape shape) {
      return moves(shape) ? shape.box().moved(by.x(), by.y()) : shape.box();
    }
  }

  /**
   * Links from the handles of some units to the pointer.
   *
   * @param upwards whether they leave by the upper handles, to find a parent
   */
  record Linking(List<String> units, boolean upwards, Spot to, boolean refused) implements Sketch {}

  /** A few cells at the pointer, for the nodes that it carries. */
  record Carrying(int nodes, Spot at) implements Sketch {}
}
