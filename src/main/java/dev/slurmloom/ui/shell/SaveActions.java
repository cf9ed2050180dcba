package dev.slurmloom.ui.shell;

import static java.util.stream.Collectors.joining;

import dev.slurmloom.design.Design;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.FolderField;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignCopies;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** Save and Save As, and the questions that come before work could be lost or a cluster stopped. */
final class SaveActions {
  private static final int MAX_LISTED = 3;

  private final Session session;

  SaveActions(Session session, Actions actions) {
    this.session = session;
    actions
        .add("save", MenuSection.FILE_SAVE, "Save", () -> save(() -> {}))
        .key("Shortcut+S")
        .icon(Feather.SAVE)
        .hint("Writes the files that changed to the design's folder.");
    actions
        .add("save-as", MenuSection.FILE_SAVE, "Save As…", () -> saveAs(() -> {}))
        .key("Shortcut+Shift+S")
        .hint("Writes the design to a new folder, and goes on there.");
  }

  static String nameOf(Session session) {
    String cluster = session.snapshot().cluster().name();
    return cluster.isEmpty()
        ? session
            .design()
            .folder()
            .map(folder -> folder.path().getFileName())
            .map(Path::toString)
            .orElse("cluster")
        : cluster;
  }

  /** Goes on once nothing would be lost, or the user has agreed to lose it. */
  void thenLeave(Runnable leave) {
    session
        .edits()
        .whenSettled(
            () -> {
              if (session.design().editedProperty().get()) {
                Dialogs.ask(
                    "Save the changes to " + nameOf(session) + "?",
                    "They will be lost if you do not.",
                    new Dialogs.Choice("Save", () -> save(leave)),
                    new Dialogs.Choice("Discard", leave));
              } else {
                leave.run();
              }
            });
  }

  private void save(Runnable then) {
    BooleanSupplier wanted = session.edits().stillWanted();
    session
        .edits()
        .whenSettled(
            () -> {
              if (wanted.getAsBoolean()) {
                session
                    .design()
                    .folder()
                    .ifPresentOrElse(folder -> saveTo(folder, then), () -> saveAs(then));
              }
            });
  }

  private void saveTo(DesignFolder folder, Runnable then) {
    Optional<String> readOnly = folder.readOnlyReason();
    if (!session.design().editedProperty().get()) {
      session.say("Nothing has changed.");
      then.run();
    } else if (readOnly.isPresent()) {
      Dialogs.ask(
          "This folder is read-only",
          readOnly.get(),
          new Dialogs.Choice("Work on a copy…", () -> saveAs(then)));
    } else {
      Design design = session.snapshot().design();
      BooleanSupplier wanted = session.edits().stillWanted();
      unlessFatal(
          () ->
              session
                  .tasks()
                  .run(
                      "Saving",
                      () -> folder.conflicts(design),
                      conflicts -> {
                        if (conflicts.isEmpty()) {
                          write(folder::save, wanted, then);
                        } else {
                          askAbout(conflicts, folder, wanted, then);
                        }
                      }));
    }
  }

  private void unlessFatal(Runnable save) {
    Snapshot snapshot = session.snapshot();
    if (snapshot.report().loads()) {
      save.run();
    } else {
      Dialogs.warn(
          "These files would stop slurmctld " + snapshot.release(),
          fatalFindings(snapshot.report()),
          new Dialogs.Choice("Save anyway", save));
    }
  }

  private static String fatalFindings(Report report) {
    int more = report.count(Severity.FATAL) - MAX_LISTED;
    return report.findings().stream()
            .filter(finding -> finding.severity() == Severity.FATAL)
            .limit(MAX_LISTED)
            .map(finding -> "• " + finding.message())
            .collect(joining("\n"))
        + (more > 0 ? "\n…and " + more + " more." : "");
  }

  /** The default keeps both versions. */
  private void askAbout(
      List<String> conflicts, DesignFolder folder, BooleanSupplier wanted, Runnable then) {
    Dialogs.ask(
        "Someone else has changed " + String.join(", ", conflicts),
        "Saving here would replace their version with yours.",
        new Dialogs.Choice("Save elsewhere…", () -> saveAs(then)),
        new Dialogs.Choice("Overwrite", () -> write(folder::overwrite, wanted, then)));
  }

  /**
   * Does nothing if another design was opened meanwhile: it would be written to the old one's
   * folder.
   */
  private void write(Function<Design, DesignFolder> writer, BooleanSupplier wanted, Runnable then) {
    if (wanted.getAsBoolean()) {
      session.tasks().watch(session.edits().save(writer).thenRun(() -> saved(then)));
    }
  }

  private void saveAs(Runnable then) {
    FormDialog dialog = new FormDialog(session, "Save as", "Save");
    FolderField folder =
        dialog.field(
            "Folder", new FolderField(session.pickers(), "Save the design in", suggestion()));
    dialog.note("A folder that holds no design yet. It is made if need be.");
    Report report = session.snapshot().report();
    if (!report.loads()) {
      dialog
          .form()
          .wide(
              Labels.paragraph(
                  "These files would stop slurmctld:\n" + fatalFindings(report), "warning"));
    }
    dialog.show(
        () -> {
          Path chosen = folder.require();
          DesignFolder home = session.design().folder().orElse(null);
          return session
              .edits()
              .save(
                  design -> DesignCopies.saveAs(new OpenedDesign(design, home, List.of()), chosen));
        },
        _ -> saved(then));
  }

  private Path suggestion() {
    Path home = Path.of(System.getProperty("user.home"));
    String name = nameOf(session).replaceAll("[^\\w-]", "_");
    return Stream.iterate(1, number -> number + 1)
        .map(number -> home.resolve(number == 1 ? name : name + "-" + number))
        .filter(path -> !Files.exists(path))
        .findFirst()
        .orElseThrow();
  }

  private void saved(Runnable then) {
    session.design().folder().ifPresent(folder -> session.say("Saved in " + folder.path()));
    then.run();
  }
}
