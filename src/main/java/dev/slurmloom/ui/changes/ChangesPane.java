package dev.slurmloom.ui.changes;

import atlantafx.base.theme.Styles;
import dev.slurmloom.design.Design;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.OutputFile;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.FileChange;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** What saving would write, to read, to copy or to keep as a patch. */
public final class ChangesPane extends BorderPane {
  public static final String TITLE = "Changes";

  private record Pending(List<FileChange> changes, List<String> conflicts) {}

  private final Session session;
  private final LatestTask comparisons;
  private final DiffView diff;
  private final Label summary = Labels.withTooltip(Labels.muted(""));

  public ChangesPane(Session session, Actions actions) {
    this.session = session;
    comparisons = new LatestTask(session.tasks(), "Comparing with the disk");
    diff = new DiffView(session.tasks());
    Action copy =
        actions
            .add("copy-changed-lines", MenuSection.FILE_EXPORT, "Copy changed lines", this::copy)
            .icon(Feather.COPY)
            .hint("The new and altered lines, to paste into a template.")
            .enabledWhen(session.design().editedProperty());
    Action patch =
        actions
            .add("save-patch", MenuSection.FILE_EXPORT, "Save changes as a patch…", this::savePatch)
            .icon(Feather.DOWNLOAD)
            .hint("A file for git apply or patch -p1.")
            .enabledWhen(session.design().editedProperty());
    summary.setId("changes-summary");

    HBox bar =
        new HBox(
            summary,
            Labels.spacer(),
            copy.button("Copy changed lines"),
            patch.button("Save as patch…"));
    bar.getStyleClass().add("pane-bar");
    bar.lookupAll(".button").forEach(button -> button.getStyleClass().add(Styles.FLAT));
    setTop(bar);
    setCenter(diff);
    WhileShown.follow(
        this, this::refresh, session.snapshotProperty(), session.design().folderProperty());
  }

  @Override
  public void requestFocus() {
    diff.requestFocus();
  }

  private void refresh() {
    Design design = session.snapshot().design();
    Optional<DesignFolder> folder = session.design().folder();
    comparisons.run(
        () ->
            new Pending(
                changes(design, folder),
                folder.map(home -> home.conflicts(design)).orElse(List.of())),
        pending -> {
          diff.show(pending.changes);
          summary.setText(
              folder
                  .map(home -> describe(pending, home))
                  .orElse("Not saved yet, so every file is new"));
          summary
              .getStyleClass()
              .setAll("label", pending.conflicts.isEmpty() ? "text-muted" : Styles.WARNING);
        });
  }

  private static String describe(Pending pending, DesignFolder folder) {
    if (!pending.conflicts.isEmpty()) {
      return "Someone else has changed "
          + String.join(", ", pending.conflicts)
          + " on disk; only your edits are shown";
    }
    return pending.changes.isEmpty()
        ? "Everything is saved in " + folder.path()
        : Words.count(pending.changes.size(), "file") + " changed, against " + folder.path();
  }

  private static List<FileChange> changes(Design design, Optional<DesignFolder> folder) {
    return folder
        .map(
            home ->
                home.changes(design).stream()
                    .map(change -> change.carriedIn(design).carriedIn(home.saved()))
                    .toList())
        .orElseGet(() -> FileChange.between(Design.EMPTY, design));
  }

  private void copy() {
    withChanges(
        "Copying",
        ChangedLines::of,
        lines -> {
          if (lines.count() > 0) {
            Labels.copy(lines.text());
          }
          session.say(lines.sentence());
        });
  }

  private void savePatch() {
    OutputFile.choose(session, "Save changes as a patch", "slurm.patch")
        .ifPresent(
            file ->
                withChanges(
                    "Saving the patch",
                    changes -> {
                      Disk.write(file, FileChange.patch(changes));
                      return "Saved "
                          + file
                          + ". Apply it with patch -p1 or git apply."
                          + (changes.stream().anyMatch(FileChange::isPatchPartial)
                              ? " It leaves out the changes that would show a secret, and lists"
                                  + " them."
                              : "");
                    },
                    session::say));
  }

  private <T> void withChanges(String label, Function<List<FileChange>, T> work, Consumer<T> then) {
    session
        .edits()
        .whenSettled(
            () -> {
              Design design = session.snapshot().design();
              Optional<DesignFolder> folder = session.design().folder();
              session.tasks().run(label, () -> work.apply(changes(design, folder)), then);
            });
  }
}
