package dev.slurmloom.ui.racks;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceThumbnail;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.fix.EditEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adds a rack like another, and first shows it with what the change will do. */
final class RackCopyDialog {
  private record Copied(
      Edit edit,
      List<String> devices,
      RacksPicture picture,
      String headline,
      EditEffect effect,
      String rollout) {}

  private final Session session;
  private final SuggestField model;
  private final TextField name;
  private final TextField nodes;
  private final CheckBox addSpines = new CheckBox("Add spines if theirs are full");
  private final DeviceThumbnail thumbnail;
  private final PreviewDialog<Copied> dialog;

  /**
   * @param models the racks that hold nodes
   */
  RackCopyDialog(Session session, List<String> models, String like) {
    this.session = session;
    List<String> offered =
        Stream.concat(
                models.stream(),
                session.fabric().topology().units().stream()
                    .filter(unit -> !unit.nodes().isEmpty())
                    .map(TopologyUnit::name))
            .toList();
    Form form = new Form();
    model = form.field("Like", new SuggestField(like, () -> offered));
    model.setId("like");
    name = form.text("name", "Name", "", "the next");
    nodes = form.text("nodes", "Nodes", "", "the next, as many");
    addSpines.setId("add-spines");
    form.wide(addSpines);
    form.wide(
        Labels.paragraph(
            "The new nodes get the hardware, partitions, units and cables of the model's. A leaf"
                + " that serves only them is copied with its uplinks.\n\n"
                + "The model may also be a leaf of the topology, with all of its racks.",
            "text-muted"));
    thumbnail = new DeviceThumbnail(session);
    String title = "Add a rack like another";
    dialog =
        new PreviewDialog<>(
            session, title, "Add", new VBox(16, Labels.styled(title, "title-4"), form), thumbnail);
    Stream.of(
            model.textProperty(),
            name.textProperty(),
            nodes.textProperty(),
            addSpines.selectedProperty())
        .forEach(property -> property.subscribe(this::refresh));
  }

  void show() {
    refresh();
    dialog.show(
        copied ->
            session.apply(
                copied.edit(),
                after ->
                    session.view().reveal(Selection.ofDevices(copied.devices(), after.cluster()))));
  }

  private void refresh() {
    Snapshot before = session.snapshot();
    RackCopy copy =
        new RackCopy(
            model.getText().strip(),
            name.getText().strip(),
            nodes.getText(),
            addSpines.isSelected());
    dialog.refresh(
        () -> copied(before, copy.edit()),
        this::display,
        _ -> thumbnail.show(new BlankPicture(""), DeviceMarks.NONE));
  }

  private static Copied copied(Snapshot before, Edit edit) {
    Snapshot after = before.apply(edit);
    Cluster was = before.cluster();
    Cluster now = after.cluster();
    List<Device> added =
        now.cabling().devices().stream()
            .filter(device -> was.racks().device(device.name()).isEmpty())
            .toList();
    List<String> names = added.stream().map(Device::name).toList();
    List<String> switches = added.stream().filter(Device::isSwitch).map(Device::name).toList();
    List<String> nodes =
        now.nodes().names(now.nodes().all()).stream()
            .filter(node -> was.nodes().indexOf(node) < 0)
            .toList();
    String headline =
        "Adds %s, %s and %s"
            .formatted(
                Words.count(nodes.size(), "node") + " (" + Words.hosts(nodes) + ")",
                switches.isEmpty()
                    ? "no switch"
                    : Words.count(switches.size(), "switch") + " (" + Words.hosts(switches) + ")",
                Words.count(
                    now.cabling().cables().size() - (long) was.cabling().cables().size(), "cable"));
    return new Copied(
        edit,
        names,
        DeviceThumbnail.racksOf(after, names),
        headline,
        EditEffect.between(before, after),
        DesignComparison.of(before, after).summary());
  }

  private void display(Copied copied) {
    thumbnail.show(copied.picture(), DeviceMarks.NONE);
    List<Node> lines = new ArrayList<>(PreviewDialog.lines(copied.effect()));
    lines.add(Labels.paragraph(copied.rollout(), "text-muted"));
    dialog.say(copied.headline(), lines);
  }
}
