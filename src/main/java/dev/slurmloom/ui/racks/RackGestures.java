package dev.slurmloom.ui.racks;

import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.ui.canvas.DeviceDrag;
import dev.slurmloom.ui.canvas.DeviceGestures;
import dev.slurmloom.ui.canvas.DevicePointer;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What the Racks view adds to its canvas. */
public record RackGestures(Session session, Actions actions) implements DeviceGestures {
  @Override
  public Optional<DeviceDrag> drag(DevicePicture picture, DevicePointer start) {
    DeviceHit hit = start.hit();
    if (!(picture instanceof RacksPicture racks)
        || hit == null
        || hit.devices().size() != 1
        || !hit.box().equals(picture.places().get(hit.devices().getFirst()))) {
      return Optional.empty();
    }
    String held = hit.devices().getFirst();
    ViewState view = session.view();
    if (!view.selection().devicesAndNodes().contains(held)) {
      view.select(Selection.ofDevices(hit.devices(), session.snapshot().cluster()));
    }
    Set<String> moving = new HashSet<>(view.selection().devicesAndNodes());
    moving.retainAll(picture.places().keySet());
    return racks
        .racks()
        .device(held)
        .map(device -> new RackDrag(session, racks, moving, device, start.world()));
  }

  @Override
  public List<String> menu(Selection selection) {
    return selection.isEmpty()
        ? List.of(
            "add-racks",
            "rack-like-this",
            "fill-racks",
            "-",
            "edit-rack",
            "remove-racks",
            "-",
            "select-all",
            "fit-all")
        : List.of(
            "rack-like-this",
            "fill-racks",
            "take-out-of-rack",
            "-",
            "edit-rack",
            "remove-racks",
            "-",
            "mark-down",
            "measure-from",
            "fit-selection",
            "-",
            "delete");
  }

  @Override
  public Node invitation() {
    HBox buttons =
        new HBox(
            Buttons.of("Add racks", actions.get("add-racks")::run),
            Buttons.of("Add nodes (N)", actions.get("add-nodes")::run));
    buttons.getStyleClass().add("buttons");
    VBox box =
        new VBox(
            Labels.styled("No racks yet", "title-3"),
            Labels.paragraph(
                "Add racks and nodes, and Fill racks deals the nodes out.", "text-muted"),
            buttons);
    box.getStyleClass().add("empty-canvas");
    return box;
  }
}
