package dev.slurmloom.ui.racks;

import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.ui.canvas.DeviceThumbnail;
import dev.slurmloom.ui.canvas.DiagramThumbnail;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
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
  private final Session session;
  private final SuggestField model;
  private final TextField name;
  private final TextField nodes;
  private final CheckBox addSpines = new CheckBox("Add spines if theirs are full");
  private final DeviceThumbnail thumbnail;
  private final DiagramThumbnail diagram;
  private final PreviewDialog<RackCopyPreview> dialog;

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
        () -> RackCopyPreview.of(before, copy.edit(), topology, ofDevices),
        this::display,
        _ -> show(null, null));
  }

  private void show(@Nullable RacksPicture racks, @Nullable Diagram topology) {
    thumbnail.setVisible(racks != null);
    thumbnail.show(racks == null ? new BlankPicture("") : racks, DeviceMarks.NONE);
    diagram.show(topology);
  }

  private void display(RackCopyPreview copied) {
    show(copied.racks(), copied.topology());
    List<Node> lines = new ArrayList<>(PreviewDialog.lines(copied.effect()));
    lines.add(Labels.paragraph(String.join(" ", copied.consequences()), "text-muted"));
    dialog.say(copied.headline(), lines);
  }
}
