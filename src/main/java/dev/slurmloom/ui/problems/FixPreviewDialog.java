package dev.slurmloom.ui.problems;

import dev.slurmloom.text.Words;
import dev.slurmloom.ui.changes.DiffView;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.fix.EditEffect;
import dev.slurmloom.workspace.fix.FixTrial;
import dev.slurmloom.workspace.save.FileChange;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The dialog that shows what a fix would do to the findings, the largest jobs and the files. */
final class FixPreviewDialog {
  private static final int MOST_LINES = 4;

  private FixPreviewDialog() {}

  static void show(
      Session session, String title, FixTrial trial, List<FileChange> changes, Runnable apply) {
    DiffView diff = new DiffView(session.tasks());
    diff.show(changes);
    diff.setMinHeight(140);
    diff.setPrefHeight(260);
    VBox.setVgrow(diff, Priority.ALWAYS);
    VBox body =
        new VBox(
            12,
            Labels.paragraph(title, "title-4"),
            consequences(trial.effect(), trial.impact().lines()),
            diff);
    body.getStyleClass().add("fix-preview");
    body.setPrefWidth(780);

    ButtonType confirm = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);
    Dialog<ButtonType> dialog = Dialogs.create("Preview of a fix");

    dialog
        .getDialogPane()
        .getStylesheets()
        .add(Theme.sheet(FixPreviewDialog.class, "problems.css"));
    Dialogs.setGrowing(dialog, body);
    dialog.getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, confirm);
    dialog.setOnHidden(
        _ -> {
          if (confirm.equals(dialog.getResult())) {
            apply.run();
          }
        });
    dialog.show();
  }

  private static Node consequences(EditEffect effect, List<String> impact) {
    VBox lines = new VBox(5);
    lines.setId("fix-effect");
    list(
        lines,
        effect.added(),
        finding ->
            line(
                SeverityIcon.of(finding.severity()),
                "New " + finding.severity().word() + ": " + finding.message()));
    list(lines, impact, text -> line(icon(Feather.ALERT_TRIANGLE, "bad"), text));
    List<EditEffect.JobChange> lossesFirst =
        effect.jobs().stream()
            .sorted(Comparator.comparing(job -> job.after() > job.before()))
            .toList();
    list(
        lines,
        lossesFirst,
        job ->
            line(
                job.after() > job.before()
                    ? icon(Feather.TRENDING_UP, "good")
                    : icon(Feather.TRENDING_DOWN, "bad"),
                job.toString()));
    list(
        lines,
        effect.resolved(),
        finding -> line(icon(Feather.CHECK, "good"), "Resolves: " + finding.message()));
    if (effect.added().isEmpty() && effect.jobs().isEmpty() && impact.isEmpty()) {
      lines
          .getChildren()
          .add(Labels.muted("It adds no finding, and changes no partition's largest job."));
    }
    return lines;
  }

  private static <T> void list(VBox lines, List<T> items, Function<T, Label> line) {
    items.stream().limit(MOST_LINES).map(line).forEach(lines.getChildren()::add);
    if (items.size() > MOST_LINES) {
      lines
          .getChildren()
          .add(
              Labels.styled(
                  "and " + Words.number(items.size() - MOST_LINES) + " more",
                  "text-muted",
                  "more"));
    }
  }

  private static Label line(Node icon, String text) {
    Label line = Labels.paragraph(text);
    line.setGraphic(icon);
    line.setGraphicTextGap(8);
    return line;
  }

  private static Node icon(Feather glyph, String styleClass) {
    FontIcon icon = new FontIcon(glyph);
    icon.getStyleClass().add(styleClass);
    return icon;
  }
}
