package dev.slurmloom.ui.federation;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.edit.topology.NewDesign;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.hosts.ReleaseBox;
import dev.slurmloom.ui.parts.FolderField;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.state.OpenFederation;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.Federation;
import dev.slurmloom.workspace.save.DesignFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** The forms that make a federation or a member. Both write to the disk when confirmed. */
final class FederationDialogs {
  private FederationDialogs() {}

  static void create(Session session) {
    FormDialog dialog = new FormDialog(session, "New federation", "Create");
    TextField name = dialog.field("Name", new TextField("fed1"));
    name.setId("federation-name");
    FolderField folder =
        dialog.field(
            "Folder",
            new FolderField(
                session.pickers(),
                "The folder for the federation",
                Path.of(System.getProperty("user.home"), "federation")));
    dialog.note("It will hold a folder for each member, and is made if need be.");
    Snapshot open = session.snapshot();
    Optional<Path> home = session.design().folder().map(DesignFolder::path);
    CheckBox join = new CheckBox("Make " + open.cluster().name() + " its first member");
    join.setMnemonicParsing(false);
    join.setSelected(session.design().openProperty().get() && !open.cluster().name().isEmpty());
    if (join.isSelected()) {
      dialog.form().wide(join);
    }
    dialog.show(
        () -> {
          Path place = folder.require();
          String chosen = name.getText().strip();
          boolean joins = join.isSelected();
          return session
              .tasks()
              .start(
                  "Creating the federation",
                  () -> {
                    Federation empty = Federation.draft(place, chosen);
                    if (!joins) {
                      return empty.saved();
                    }
                    return home.filter(path -> path.startsWith(empty.folder()))
                        .map(empty::add)
                        .orElseGet(() -> empty.add(open.cluster().name(), open.design()));
                  });
        },
        created -> session.events().openRequests().send(List.of(created.folder())));
  }

  static void newMember(Session session) {
    OpenFederation open = session.design().federation().orElseThrow();
    FormDialog dialog = new FormDialog(session, "New member", "Create");
    TextField name = dialog.field("Cluster name", new TextField());
    name.setId("member-name");
    TextField controller = dialog.field("Controller", new TextField());
    controller.setId("member-controller");
    controller.setPromptText("The host that runs its slurmctld");
    ReleaseBox release =
        dialog.field(
            "Slurm release",
            new ReleaseBox(
                "Release of slurmctld", open.federation().slurmdbd().orElse(Release.newest())));
    release.getItems().retainAll(Release.checked());
    TextField database = dialog.field("slurmdbd", new TextField());
    database.setId("member-database");
    database.setPromptText("Its host, and :port if that is not 6819");
    session
        .tasks()
        .run(
            "Reading the members",
            () -> FederationOverview.of(open).siblings(),
            siblings -> {
              siblings.database().ifPresent(database::setText);
              siblings.slurmdbd().filter(Release.checked()::contains).ifPresent(release::setValue);
              dialog.show(
                  () -> {
                    String cluster = name.getText().strip();
                    Design design =
                        NewDesign.create(cluster, controller.getText().strip(), release.getValue());
                    Edit accounting = VersionEdits.useSlurmdbd(database.getText().strip());
                    return session
                        .tasks()
                        .start(
                            "Adding a member",
                            () ->
                                open.federation()
                                    .add(cluster, Snapshot.of(design).apply(accounting).design()));
                  },
                  changed ->
                      session.design().federationProperty().set(Optional.of(open.with(changed))));
            });
  }
}
