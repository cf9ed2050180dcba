package dev.slurmloom.ui.hosts;

import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.control.TextField;

/** The forms that name hosts. */
final class HostDialogs {
  private HostDialogs() {}

  static void slurmd(Session session) {
    FormDialog dialog = new FormDialog(session, "Set nodes' version", "Set");
    Snapshot snapshot = session.snapshot();
    TextField nodes =
        dialog.field(
            "Nodes", new TextField(snapshot.cluster().nodes().fold(session.selectedReach())));
    nodes.setPromptText("A host list, such as cn[01-40]");
    ReleaseBox release =
        dialog.field("slurmd", new ReleaseBox("Release of slurmd", snapshot.release()));
    release.setId("slurmd-release");
    dialog.showFor(
        () -> VersionEdits.setSlurmdOfDefined(nodes.getText().strip(), release.getValue()),
        _ -> {});
  }

  static void loginHosts(Session session) {
    FormDialog dialog = new FormDialog(session, "Login hosts", "Set");
    TextField hosts =
        dialog.field(
            "Hosts",
            new TextField(
                Hostlist.fold(session.snapshot().analysis().versions().notes().loginHosts())));
    hosts.setPromptText("A host list, such as login[1-2]");
    dialog.note(
        "They get slurm.conf and the topology. Their release is checked once you state it.");
    dialog.showFor(() -> VersionEdits.setLoginHosts(hosts.getText().strip()), _ -> {});
  }
}
