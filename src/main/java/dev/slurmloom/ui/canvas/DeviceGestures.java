package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** What one view adds to the gestures that every {@link DeviceCanvas} has. */
public interface DeviceGestures {
  /** The gesture that a drag from here is; a marquee if there is none. */
  Optional<DeviceDrag> drag(DevicePicture picture, DevicePointer start);

  /** The ids of the context menu's actions, with {@code -} for a separator. */
  List<String> menu(Selection selection);

  /** What to do first, shown while there is nothing to draw. */
  Node invitation();
}
