package dev.slurmloom.ui.shell;

import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.WindowEvents.ShowRequest;
import java.util.concurrent.CompletableFuture;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Asks for what a slurm.conf needs to start. */
final class NewDesignDialog {
  private NewDesignDialog() {}

  static void show(Session session) {
    FormDialog dialog = new FormDialog(session, "New design", "Create");
    TextField name = dialog.field("Cluster name", new TextField("cluster"));
    TextField controller = dialog.field("Controller", new TextField("head1"));
    ComboBox<Release> release =
        dialog.field(
            "Slurm release",
            new ComboBox<>(FXCollections.observableArrayList(Release.checked().reversed())));
    name.setId("cluster-name");
    controller.setId("controller");
    release.setId("new-release");
    release.setValue(Release.newest());
    dialog.note(
        "The controller is the host that runs slurmctld. Nothing is written until you" + " save.");
    dialog.show(
        () ->
            CompletableFuture.completedFuture(
                NewDesign.create(
                    name.getText().strip(), controller.getText().strip(), release.getValue())),
        design -> session.events().showRequests().send(new ShowRequest(design)));
  }
}
