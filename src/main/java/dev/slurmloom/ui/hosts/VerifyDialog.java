package dev.slurmloom.ui.hosts;

import dev.slurmloom.disk.Disk;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.export.verify.Drift;
import dev.slurmloom.export.verify.HostReport;
import dev.slurmloom.export.verify.ReportCommand;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.ui.export.CommandBox;
import dev.slurmloom.ui.parts.FolderField;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** Asks for an export and for what its hosts answered, and gives the command that gathers that. */
final class VerifyDialog {
  private static final String NO_EXPORT = "Choose an export to see the command.";

  private final Session session;
  private final FormDialog dialog;
  private final FolderField folder;
  private final CommandBox command = new CommandBox("");
  private final TextArea pasted = new TextArea();
  private final Label fileName = Labels.muted("");
  private final LatestTask commands;
  private Optional<Path> file = Optional.empty();

  VerifyDialog(Session session, Optional<Path> lastExport) {
    this.session = session;
    dialog = new FormDialog(session, "Verify a rollout", "Verify");
    commands = new LatestTask(session.tasks(), "Reading the manifest");
    folder =
        dialog.field(
            "Export",
            new FolderField(
                session.pickers(),
                "The export that was rolled out",
                lastExport.orElse(Path.of(""))));
    dialog.note("Run this where ClusterShell can reach the hosts. pdsh's output will do too.");
    dialog.form().wide(command).explain(NO_EXPORT);
    pasted.setId("verify-report");
    pasted.setPromptText("Paste its output here");
    pasted.setAccessibleText("The hosts' output");
    pasted.getStyleClass().add("mono");
    pasted.setPrefRowCount(7);
    pasted.textProperty().addListener((_, _, _) -> choose(Optional.empty()));
    dialog.form().wide(pasted);
    Button open = new Button("Or open a file…");
    open.setId("verify-open");
    open.setTooltip(new Tooltip("Reads the output from a file"));
    open.setOnAction(
        _ -> choose(session.pickers().filesToOpen("The hosts' output").stream().findFirst()));
    HBox row = dialog.form().wide(new HBox(10, open, fileName));
    row.setAlignment(Pos.CENTER_LEFT);
  }

  void show(Consumer<Drift> then) {
    dialog.show(this::verify, then);
    folder.requestFocus();
    folder
        .textProperty()
        .subscribe(
            _ -> {
              Optional<Path> export = folder.path();
              commands.run(
                  () -> export.flatMap(VerifyDialog::gatherCommand),
                  text -> {
                    text.ifPresentOrElse(command::set, () -> command.explain(NO_EXPORT));
                    dialog.fitToContent();
                  });
            });
  }

  private void choose(Optional<Path> chosen) {
    file = chosen;
    fileName.setText(chosen.map(Path::toString).orElse(""));
  }

  private CompletableFuture<Drift> verify() {
    Path export =
        folder.path().orElseThrow(() -> new InputException("Choose the folder of the export."));
    Optional<Path> report = file;
    String text = pasted.getText();
    if (report.isEmpty() && text.isBlank()) {
      throw new InputException("Paste the hosts' output, or open a file that holds it.");
    }
    return session
        .tasks()
        .start(
            "Verifying",
            () ->
                Drift.of(
                    manifests(export),
                    HostReport.read(
                        report
                            .map(path -> Disk.read(path, path.toString()))
                            .orElseGet(() -> SourceText.ofText("The pasted text", text)))));
  }

  private static Optional<String> gatherCommand(Path export) {
    try {
      return Optional.of(ReportCommand.of(manifests(export)));
    } catch (InputException _) {
      return Optional.empty();
    }
  }

  private static List<Manifest> manifests(Path export) {
    return List.copyOf(new ExportFolder(export).manifests().values());
  }
}
