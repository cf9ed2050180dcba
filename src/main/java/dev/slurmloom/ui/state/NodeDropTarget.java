package dev.slurmloom.ui.state;

import dev.slurmloom.edit.Edit;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;

/** Something outside the canvas on which nodes can be dropped. */
public interface NodeDropTarget {
  /**
   * Marks what lies at a point of the scene, and gives what a drop there would do.
   *
   * @param removing whether Shift is held
   */
  Optional<Edit> over(Point2D point, List<String> nodes, boolean removing);

  /** The drag has ended. */
  void leave();
}
