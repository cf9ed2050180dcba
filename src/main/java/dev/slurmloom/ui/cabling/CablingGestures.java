package dev.slurmloom.ui.cabling;

import dev.slurmloom.diagram.cabling.CablingPicture;
import dev.slurmloom.diagram.device.DevicePicture;
import dev.slurmloom.ui.canvas.DeviceDrag;
import dev.slurmloom.ui.canvas.DeviceGestures;
import dev.slurmloom.ui.canvas.DevicePointer;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;

/** What the Cabling view adds to its canvas. Making one registers its actions. */
public final class CablingGestures implements DeviceGestures {
  private final Session session;
  private final Actions actions;

  public CablingGestures(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    new CablingActions(session, actions).register();
  }

  /** From a device or a card. The ground round a row of switches is left to the marquee. */
  @Override
  public Optional<DeviceDrag> drag(DevicePicture picture, DevicePointer start) {
    return picture instanceof CablingPicture cabling
            && cabling.isOnDevices(start.devices(), start.world())
        ? Optional.of(new CableDrag(session, cabling, start))
        : Optional.empty();
  }

  @Override
  public List<String> menu(Selection selection) {
    return List.of(
        (selection.isEmpty()
                ? "add-switch add-nodes wire - add-network edit-network follow-network - select-all"
                    + " arrange fit-all restore-all"
                : "wire unplug more-like-these add-partition add-to-partition try-on-selection -"
                    + " rename delete - mark-down restore-all - fit-selection show-in-source")
            .split(" "));
  }

  @Override
  public Node invitation() {
    GridPane ways = new GridPane(14, 10);
    ways.setAlignment(Pos.CENTER);
    offer(ways, "import", "Import…", "From ibnetdiscover, LLDP, or a cable list as CSV or xlsx");
    offer(
        ways,
        "wire-from-tree",
        "Wire from the tree…",
        "A switch for each that the topology has, with its cables");
    offer(
        ways,
        "generate",
        "Generate…",
        "A new fat tree, rail or dragonfly fabric from a few numbers");
    offer(
        ways,
        "add-network",
        "Draw…",
        "Add switches and nodes, and drag between them to lay cables");
    Label why =
        Labels.paragraph(
            "With its cables, a design shows missing uplinks and what a failure costs,\n"
                + "and keeps topology.conf in step.",
            "text-muted");
    why.setTextAlignment(TextAlignment.CENTER);
    VBox invitation =
        new VBox(Labels.styled("This design has no cables yet", "title-3"), why, ways);
    invitation.setId("no-cables");
    invitation.getStyleClass().add("empty-canvas");
    return invitation;
  }

  private void offer(GridPane ways, String id, String label, String what) {
    actions
        .find(id)
        .filter(action -> action.enabledProperty().get())
        .ifPresent(
            action -> {
              Button button = Buttons.of(label, action::run);
              button.setMaxWidth(Double.MAX_VALUE);
              ways.addRow(ways.getRowCount(), button, Labels.muted(what));
            });
  }
}
