package dev.slurmloom.ui.racks;

import dev.slurmloom.diagram.device.BlankPicture;
import dev.slurmloom.diagram.device.DeviceMarks;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.RackEdits;
import dev.slurmloom.edit.cables.RackPlaces;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.canvas.DeviceThumbnail;
import dev.slurmloom.ui.gesture.EffectNotice;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PreviewDialog;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Deals devices out over racks, and shows the racks as they will be. */
final class FillRacksDialog {
  private record Filling(Edit edit, Set<String> devices, RacksPicture picture) {}

  private final Session session;
  private final Map<String, List<String>> asOffered;
  private final TextField devices;
  private final TextField racks;
  private final TextField perRack;
  private final TextField height;
  private final TextField fromUnit;
  private final DeviceThumbnail thumbnail;
  private final PreviewDialog<Filling> dialog;

  /**
   * @param selected with none, the dialog offers the hosts that are in no rack, or else the
   *     switches
   */
  FillRacksDialog(Session session, List<String> selected) {
    this.session = session;
    List<Device> loose = session.snapshot().cluster().racks().inNoRack();
    List<String> offered =
        selected.isEmpty()
            ? loose.stream()
                .filter(device -> device.kind() == loose.getLast().kind())
                .map(Device::name)
                .toList()
            : selected;
    Form form = new Form();
    // A switch from a dump may have a name that no host list can spell, so this text, while
    // it is unchanged, stands for the names themselves.
    String listed = Hostlist.fold(offered);
    asOffered = Map.of(listed, offered);
    devices = form.text("devices", "Devices", listed, "such as gpu[001-128]");
    racks = form.text("racks", "Racks", "", "empty ones, then new ones");
    height = form.text("height", "Height of each", "", "as now, or 1 unit");
    perRack = form.text("per-rack", "In each rack", "", "as many as fit");
    fromUnit = form.text("from-unit", "From unit", "1", "1");
    form.wide(
        Labels.paragraph(
            "They go in the order of their names, from the bottom up, round what is there already."
                + " A rack that does not exist is made.",
            "text-muted"));
    thumbnail = new DeviceThumbnail(session);
    dialog =
        new PreviewDialog<>(
            session,
            "Fill racks",
            "Fill",
            new VBox(16, Labels.styled("Fill racks", "title-4"), form),
            thumbnail);
    Stream.of(devices, racks, height, perRack, fromUnit)
        .forEach(field -> field.textProperty().subscribe(this::refresh));
  }

  void show() {
    refresh();
    dialog.show(
        filling ->
            session.apply(
                filling.edit(),
                EffectNotice.ofFabric(session, _ -> "")
                    .andThen(_ -> session.view().shownProperty().set(DesignView.RACKS))));
    (devices.getText().isEmpty() ? devices : racks).requestFocus();
  }

  private void refresh() {
    Snapshot now = session.snapshot();
    List<String> typed =
        Stream.of(devices, racks, perRack, height, fromUnit).map(TextField::getText).toList();
    dialog.refresh(
        () -> {
          List<String> names =
              Optional.ofNullable(asOffered.get(typed.getFirst()))
                  .orElseGet(() -> NewNames.expand(typed.getFirst()));
          RackPlaces.Fill fill =
              new RackPlaces.Fill(
                  NewNames.expand(typed.get(1)),
                  TypedEdits.count(typed.get(2)),
                  TypedEdits.count(typed.get(3)),
                  Math.max(1, TypedEdits.count(typed.get(4))));
          Edit edit = RackEdits.fill(names, fill);
          return new Filling(
              edit, Set.copyOf(names), DeviceThumbnail.racksOf(now.apply(edit), names));
        },
        filling -> display(filling, now.cluster().racks()),
        _ -> thumbnail.show(new BlankPicture(""), DeviceMarks.NONE));
  }

  private void display(Filling filling, Racks before) {
    List<String> used = filling.picture().racks().all().stream().map(Rack::name).toList();
    List<String> made = used.stream().filter(name -> before.rack(name).isEmpty()).toList();
    Set<String> names = filling.devices();
    thumbnail.show(filling.picture(), new DeviceMarks(Set.of(), Set.of(), names));
    dialog.say(
        Words.count(names.size(), "device")
            + " in "
            + Words.count(used.size(), "rack")
            + ": "
            + Words.hosts(used),
        List.of(
            Labels.muted(
                made.isEmpty()
                    ? "No rack is added."
                    : "Adds " + Words.hosts(made) + ", of " + Rack.USUAL_HEIGHT + " units.")));
  }
}
