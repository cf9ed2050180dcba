package dev.slurmloom.ui.cabling;

import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.ui.canvas.DeviceDrag;
import dev.slurmloom.ui.canvas.DeviceGestures;
import dev.slurmloom.ui.canvas.DevicePointer;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** What the Cabling view adds to its canvas. */
public final class CablingGestures implements DeviceGestures {
  @Override
  public Optional<DeviceDrag> drag(DevicePicture picture, DevicePointer start) {
    return Optional.empty();
  }

  @Override
  public List<String> menu(Selection selection) {
    return List.of("select-all", "fit-selection", "fit-all");
  }

  @Override
  public Node invitation() {
    return new StackPane(Labels.styled("No cables yet", "title-3"));
  }
}
