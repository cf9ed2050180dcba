package dev.slurmloom.ui.cabling;

import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.cables.CableEdits;
import dev.slurmloom.edit.cables.FollowEdits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.insert.HostlistFields;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.regex.Pattern;
import javafx.scene.control.TextField;

/** Makes a network, says what kind it is, and whether the topology follows it. */
record NetworkDialogs(Session session) {
  private static final List<String> KINDS =
      List.of("InfiniBand", "Ethernet", "RoCE", "Omni-Path", "Slingshot");

  void add() {
    Cabling cabling = session.snapshot().cluster().cabling();
    boolean first = cabling.networks().isEmpty();
    FormDialog dialog = new FormDialog(session, "New network", "Add");
    TextField name =
        HostlistFields.text(
            dialog.form(),
            "names",
            "Name",
            NewNames.free(first ? "ib" : "mgmt", taken -> cabling.network(taken).isPresent()),
            "");
    TextField kind = kindField(dialog, KINDS.get(first ? 0 : 1));
    dialog.note("Then add switches (S) and nodes (N), and drag between them to lay cables.");
    dialog.showFor(
        () -> CableEdits.addNetwork(name.getText().strip(), kind.getText().strip()),
        _ -> {
          session.view().networkProperty().set(name.getText().strip());
          session.view().shownProperty().set(DesignView.CABLING);
        });
  }

  void changeKind(Network network) {
    FormDialog dialog = new FormDialog(session, "The kind of " + network.name(), "Set");
    TextField kind = kindField(dialog, network.kind());
    dialog.showFor(
        () -> CableEdits.setNetworkKind(network.name(), kind.getText().strip()), _ -> {});
  }

  void follow() {
    Snapshot snapshot = session.snapshot();
    String topology = session.view().topology();
    Cabling cabling = snapshot.cluster().cabling();
    List<String> followed = snapshot.design().notes().topology(topology).follows();
    List<String> all = cabling.networks().stream().map(Network::name).toList();
    FormDialog dialog =
        new FormDialog(session, "Which networks does the topology follow?", "Follow");
    TextField networks =
        HostlistFields.named(
            dialog.form(),
            "networks",
            "Networks",
            new SuggestField(
                String.join(
                    ", ", followed.isEmpty() ? FollowEdits.usualOrder(cabling, all) : followed),
                () -> all,
                (old, picked) -> old.isBlank() ? picked : old + ", " + picked),
            "in order, such as ib, mgmt");
    dialog.note(
        "A node goes where the first of these networks has it. Lines of the topology that differ"
            + " from the cables are rewritten now, and again with every cable edit. Undo brings"
            + " them back.");
    dialog.showFor(
        () -> {
          List<String> names =
              Pattern.compile("[,\\s]+")
                  .splitAsStream(networks.getText())
                  .filter(name -> !name.isEmpty())
                  .toList();
          if (names.isEmpty()) {
            throw new EditRefused("Name a network to follow.");
          }
          return FollowEdits.follow(topology, names);
        },
        after ->
            session.say(
                after.design().files().equals(snapshot.design().files())
                    ? "The topology follows the cables, and was in step already."
                    : "The topology is rewritten from the cables. The Changes pane shows how."));
  }

  private static TextField kindField(FormDialog dialog, String kind) {
    return HostlistFields.named(
        dialog.form(), "kind", "Kind", new SuggestField(kind, () -> KINDS), "such as InfiniBand");
  }
}
