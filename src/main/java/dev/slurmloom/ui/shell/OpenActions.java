package dev.slurmloom.ui.shell;

import dev.slurmloom.disk.WriteException;
import dev.slurmloom.importing.Import;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.release.Release;
import dev.slurmloom.ui.importing.ImportDialog;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.OpenFederation;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.DesignOpener;
import dev.slurmloom.workspace.open.Federation;
import dev.slurmloom.workspace.open.InputPaths;
import dev.slurmloom.workspace.open.StateFiles;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** New, Open and Close. Each first lets the user deal with unsaved edits. */
final class OpenActions {
  /** A design with everything worked out, or a federation, ready to show. */
  interface Loaded {
    void showIn(Session session);
  }

  private final Session session;
  private final SaveActions saving;

  OpenActions(Session session, Actions actions, SaveActions saving, WindowPreferences preferences) {
    this.session = session;
    this.saving = saving;
    actions
        .add("new", MenuSection.FILE_OPEN, "New…", () -> NewDesignDialog.show(session))
        .key("Shortcut+N")
        .icon(Feather.FILE_PLUS)
        .hint("Starts a cluster from nothing.")
        .always();
    actions
        .add(
            "open",
            MenuSection.FILE_OPEN,
            "Open…",
            () -> open(session.pickers().filesToOpen("Open slurm.conf, a topology or a dump")))
        .key("Shortcut+O")
        .icon(Feather.FOLDER)
        .hint("A slurm.conf brings its includes and the topology beside it.")
        .always();
    actions
        .add(
            "open-folder",
            MenuSection.FILE_OPEN,
            "Open folder…",
            () ->
                open(session.pickers().folder("Open a folder of Slurm's files").stream().toList()))
        .key("Shortcut+Shift+O")
        .icon(Feather.FOLDER)
        .always();
    actions
        .add("close", MenuSection.FILE_CLOSE, "Close", () -> saving.thenLeave(session::close))
        .key("Shortcut+W");
    session.events().openRequests().listen(this::open);

    session
        .events()
        .showRequests()
        .listen(
            made ->
                replaceWith(
                    () ->
                        withState(
                            load(OpenedDesign.unsaved(made.design()), null), made.stateFiles())));
    session
        .design()
        .folderProperty()
        .map(folder -> folder.map(DesignFolder::opened))
        .subscribe(
            opened ->
                opened
                    .filter(_ -> session.design().federation().isEmpty())
                    .ifPresent(preferences::addRecent));
    session
        .design()
        .federationProperty()
        .subscribe(
            shown ->
                shown.ifPresent(
                    open -> preferences.addRecent(List.of(open.federation().folder()))));
  }

  static Loaded load(OpenedDesign document, @Nullable Release given) {
    Snapshot snapshot =
        Snapshot.of(document.design(), ReleaseChoice.settle(document.design(), given));
    return session -> session.show(document, snapshot);
  }

  static Loaded load(List<Path> paths, ImportOptions options, @Nullable Release given) {
    List<String> remarks = completeWrites(paths);
    Loaded loaded = read(paths, options, given);
    return session -> {
      loaded.showIn(session);
      remarks.forEach(session::say);
    };
  }

  static Loaded withState(Loaded loaded, List<Path> stateFiles) {
    return session -> {
      loaded.showIn(session);
      if (!stateFiles.isEmpty()) {
        session.events().stateRequests().send(stateFiles);
      }
    };
  }

  /** A folder that cannot be written may still be read. */
  static List<String> completeWrites(List<Path> paths) {
    try {
      return DesignOpener.completeWrites(paths);
    } catch (WriteException e) {
      return List.of("A write that was cut off cannot be completed. " + e.getMessage());
    }
  }

  private static Loaded read(List<Path> paths, ImportOptions options, @Nullable Release given) {
    Optional<Federation> federation = Federation.at(paths);
    if (federation.isEmpty()) {
      return load(InputPaths.read(paths), options, given);
    }
    return session -> {
      session
          .design()
          .federationProperty()
          .set(Optional.of(new OpenFederation(federation.get(), given)));
      session.close();
    };
  }

  /** Foreign files are previewed over the design that came with them, if one did. */
  private static Loaded load(InputPaths inputs, ImportOptions options, @Nullable Release given) {
    Loaded design = inputs.base().folder() == null ? _ -> {} : load(inputs.base(), given);
    return session -> {
      design.showIn(session);
      if (!inputs.foreign().isEmpty()) {
        ImportDialog.show(session, new Import(inputs.foreign(), options), true, given);
      }
    };
  }

  /** Where paths that were chosen, dropped or picked from a list arrive. */
  void open(List<Path> paths) {
    open(paths, false);
  }

  /** Foreign files alone leave the open design where it is, as they may go into it. */
  private void open(List<Path> paths, boolean dropped) {
    if (paths.isEmpty()) {
      return;
    }
    session
        .tasks()
        .run(
            "Opening",
            () -> StateFiles.areSinfo(paths),
            state -> {
              if (state && session.design().openProperty().get()) {
                session.events().stateRequests().send(paths);
              } else {
                openOrImport(paths, dropped);
              }
            });
  }

  private void openOrImport(List<Path> paths, boolean dropped) {
    session
        .tasks()
        .run(
            "Opening",
            () -> InputPaths.allForeign(paths),
            files -> {
              if (files.isEmpty()) {
                replaceWith(() -> load(paths, ImportOptions.NONE, null));
              } else {
                ImportDialog.show(session, new Import(files, ImportOptions.NONE), dropped, null);
              }
            });
  }

  /** Shows a design in place of the open one, without asking. */
  CompletableFuture<?> show(Callable<Loaded> loading) {
    return session.tasks().start("Opening", loading).thenAccept(loaded -> loaded.showIn(session));
  }

  void acceptDropsOn(Node target) {
    target.addEventFilter(
        DragEvent.DRAG_OVER,
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
            event.consume();
          }
        });
    target.addEventFilter(
        DragEvent.DRAG_DROPPED,
        event -> {
          if (event.getDragboard().hasFiles()) {
            List<Path> paths = event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            event.consume();
            Platform.runLater(() -> open(paths, true));
          }
        });
  }

  void thenLeave(Runnable then) {
    saving.thenLeave(then);
  }

  private void replaceWith(Callable<Loaded> loading) {
    saving.thenLeave(() -> session.tasks().watch(show(loading)));
  }
}
