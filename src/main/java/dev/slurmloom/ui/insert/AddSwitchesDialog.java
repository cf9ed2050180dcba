package dev.slurmloom.ui.insert;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.TypedEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Form;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/** Adds real switches, with no cable yet. */
record AddSwitchesDialog(EditContext context) {
  private static final int USUAL_PORTS = 64;

  void show() {
    Session session = context.session();
    Cabling cabling = context.cluster().cabling();
    Optional<Device> like =
        Stream.concat(
                context.selection().devices().stream()
                    .flatMap(name -> cabling.device(name).stream()),
                Stream.concat(
                    cabling.network(session.view().network()).stream()
                        .flatMap(network -> network.switches().stream().map(network::device)),
                    cabling.devices().stream()))
            .filter(Device::isSwitch)
            .findFirst();
    FormDialog dialog = new FormDialog(session, "Add switches", "Add");
    Form form = dialog.form();
    TextField names =
        HostlistFields.text(
            form,
            "names",
            "Names",
            NewNames.free(
                like.map(Device::name).orElse("leaf1"), taken -> cabling.device(taken).isPresent()),
            "leaf[1-8]");
    TextField model =
        HostlistFields.text(
            form, "model", "Model", like.map(Device::model).orElse(""), "optional, such as QM9700");
    int usual = like.map(Device::ports).orElse(USUAL_PORTS);
    TextField ports =
        HostlistFields.text(
            form, "ports", "Ports", usual == 0 ? "" : String.valueOf(usual), "optional");
    HostlistFields.preview(
        form,
        () -> {
          int count = HostlistFields.names(names.getText()).size();
          return (count > 1
                  ? Words.count(count, "switch")
                  : "A host list such as unit[1-4]-rail[1-8] adds several")
              + ". They start with no cable.";
        },
        names);
    dialog.showFor(
        () -> {
          Edit add =
              CableEdits.addDevices(
                  NewNames.expand(names.getText()),
                  Device.of("", DeviceKind.SWITCH)
                      .withModel(model.getText().strip(), TypedEdits.count(ports.getText())));
          return cabling.networks().isEmpty()
              ? add.then(CableEdits.setNetworkKind(CableTable.DEFAULT_NETWORK, ""))
              : add;
        },
        after ->
            session
                .view()
                .reveal(Selection.ofDevices(NewNames.expand(names.getText()), after.cluster())));
  }
}
