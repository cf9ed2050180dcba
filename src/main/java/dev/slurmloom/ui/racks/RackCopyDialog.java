package dev.slurmloom.ui.racks;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.edit.topology.TopologyChange;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceThumbnail;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.compare.CableChanges;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.fix.EditEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Adds a rack like another, and first shows it with what the change will do. */
final class RackCopyDialog {
  /** Of the two pictures it has the racks, if the copies are in any, and else the topology. */
  private record Copied(
      Edit edit,
      Selection made,
      @Nullable RacksPicture racks,
      @Nullable Diagram topology,
      String headline,
      EditEffect effect,
      List<String> consequences) {}

  private final Session session;
  private final SuggestField model;
  private final TextField name;
  private final TextField nodes;
  private final CheckBox addSpines = new CheckBox("Add spines if theirs are full");
  private final DeviceThumbnail thumbnail;
  private final DiagramThumbnail diagram;
  private final PreviewDialog<Copied> dialog;

  /**
   * @param offered the racks and leaves that hold nodes
   */
  RackCopyDialog(Session session, List<String> offered, String like) {
    this.session = session;
    Form form = new Form();
    model = form.field("Like", new SuggestField(like, () -> offered));
    model.setId("like");
    name = form.text("name", "Name", "", "the next");
    nodes = form.text("nodes", "Nodes", "", "a number, or a host list");
    addSpines.setId("add-spines");
    boolean cabled = !session.snapshot().cluster().cabling().isEmpty();
    if (cabled) {
      form.wide(addSpines);
    }
    form.wide(
        Labels.paragraph(
            cabled
                ? "The new nodes get the hardware, partitions, units and cables of the model's. A"
                    + " leaf that serves only them is copied with its uplinks.\n\n"
                    + "The model may also be a leaf of the topology, with all of its racks."
                : "The new nodes get the hardware and partitions of the model's. They go on a new"
                    + " leaf, under the same switches.",
            "text-muted"));
    thumbnail = new DeviceThumbnail(session);
    diagram = new DiagramThumbnail(session);
    String title = "Add a rack like another";
    dialog =
        new PreviewDialog<>(
            session,
            title,
            "Add",
            new VBox(16, Labels.styled(title, "title-4"), form),
            new StackPane(diagram, thumbnail));
    Stream.of(
            model.textProperty(),
            name.textProperty(),
            nodes.textProperty(),
            addSpines.selectedProperty())
        .forEach(property -> property.subscribe(this::refresh));
  }

  void show() {
    refresh();
    dialog.show(copied -> session.apply(copied.edit(), _ -> session.view().reveal(copied.made())));
    nodes.requestFocus();
  }

  private void refresh() {
    Snapshot before = session.snapshot();
    RackCopy copy =
        new RackCopy(
            model.getText().strip(),
            name.getText().strip(),
            nodes.getText(),
            addSpines.isSelected());
    String topology = session.fabric().topology().name();
    boolean ofDevices = session.view().shownProperty().get() != DesignView.TOPOLOGY;
    dialog.refresh(
        () -> copied(before, copy.edit(), topology, ofDevices),
        this::display,
        _ -> show(null, null));
  }

  private static Copied copied(Snapshot before, Edit edit, String topology, boolean ofDevices) {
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
    Topology old = TopologyChange.topology(was, topology);
    Topology grown = TopologyChange.topology(now, topology);
    List<String> units =
        grown.units().stream()
            .map(TopologyUnit::name)
            .filter(unit -> old.unit(unit).isEmpty())
            .toList();
    List<String> parents =
        units.stream().flatMap(unit -> grown.graph().parents(unit).stream()).distinct().toList();
    String headline =
        "Adds "
            + counted(nodes, "node")
            + (now.cabling().isEmpty()
                ? " and "
                    + counted(units, grown.unitKind().unitNoun())
                    + (parents.isEmpty() ? "" : ", under " + Words.hosts(parents))
                : ", "
                    + counted(switches, "switch")
                    + " and "
                    + Words.count(
                        now.cabling().cables().size() - (long) was.cabling().cables().size(),
                        "cable"));
    boolean inRacks = !now.racks().holding(names).isEmpty();
    return new Copied(
        edit,
        ofDevices
            ? Selection.ofDevices(names, now)
            : units.isEmpty() ? Selection.ofNodes(nodes) : Selection.ofUnits(units),
        inRacks ? DeviceThumbnail.racksOf(after, names) : null,
        inRacks
            ? null
            : DiagramThumbnail.draw(after, topology, PreviewDialog.WIDTH, PreviewDialog.HEIGHT),
        headline,
        EditEffect.between(before, after),
        Stream.concat(
                CableChanges.between(was.cabling(), now.cabling()).stream().map(line -> line + "."),
                Stream.of(DesignComparison.of(before, after).summary()))
            .toList());
  }

  private static String counted(List<String> names, String noun) {
    return names.isEmpty()
        ? "no " + noun
        : Words.count(names.size(), noun) + " (" + Words.hosts(names) + ")";
  }

  private void show(@Nullable RacksPicture racks, @Nullable Diagram topology) {
    thumbnail.setVisible(racks != null);
    thumbnail.show(racks == null ? new BlankPicture("") : racks, DeviceMarks.NONE);
    diagram.show(topology);
  }

  private void display(Copied copied) {
    show(copied.racks(), copied.topology());
    List<Node> lines = new ArrayList<>(PreviewDialog.lines(copied.effect()));
    lines.add(Labels.paragraph(String.join(" ", copied.consequences()), "text-muted"));
    dialog.say(copied.headline(), lines);
  }
}
