package dev.slurmloom.ui.export;

import dev.slurmloom.change.JobRisk;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.compare.ExportPreview;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** What the change means, what it takes, and how to roll it out. */
final class ExportEffectView extends ScrollPane {
  private static final int MOST_LINES = 200;

  private final VBox body = new VBox(6);

  ExportEffectView() {
    body.getStyleClass().add("meaning");
    setContent(body);
    setFitToWidth(true);
  }

  void show(ExportSummary summary) {
    body.getChildren().clear();
    for (String caution : summary.cautions()) {
      Label line = Labels.paragraph(caution);
      line.setGraphic(SeverityIcon.of(Severity.WARNING));
      body.getChildren().add(line);
    }
    Map<String, DesignComparison> comparisons =
        summary
            .preview()
            .<Map<String, DesignComparison>>map(ExportPreview::comparisons)
            .orElse(Map.of());
    if (summary.sinceSaved().isPresent()) {
      add(
          "Since the design was last saved; there is no earlier export here",
          summary.sinceSaved().get());
    } else if (comparisons.isEmpty()) {
      body.getChildren()
          .add(
              Labels.paragraph(
                  summary.preview().isPresent()
                      ? "This folder holds no earlier export to compare with. The rollout will find"
                          + " out on the controller whether it takes a reconfigure or a restart."
                      : "Name a new or empty folder. Or name that of the last export, to see what"
                          + " changes and whether it takes a reconfigure or a restart.",
                  "text-muted"));
    }
    comparisons.forEach(
        (member, comparison) ->
            add(
                member.isEmpty()
                    ? "Since the export that is there"
                    : member + ", since the export that is there",
                comparison));
    body.getChildren()
        .addAll(
            Labels.heading(
                summary.manifests().size() > 1
                    ? "To roll it out, run one of these from each member's folder"
                    : "To roll it out, run one of these from that folder"),
            new CommandBox("ansible-playbook --become -i deploy/inventory.yml deploy/playbook.yml"),
            new CommandBox("sh deploy/clush.sh"));
    if (summary.manifests().size() > 1) {
      body.getChildren()
          .addAll(
              Labels.heading("To create the federation with sacctmgr, once"),
              new CommandBox("sh deploy/federation.sh"));
    }
  }

  private void add(String heading, DesignComparison comparison) {
    List<Node> lines = body.getChildren();
    lines.add(Labels.heading(heading));
    for (JobRisk risk : comparison.plan().risks()) {
      lines.add(Labels.paragraph(risk.summary(), "text-bold", "danger"));
      lines.add(Labels.paragraph("The safe way: " + risk.safeWay(), "step"));
    }
    lines.add(Labels.paragraph(comparison.summary(), "text-bold", "activation"));
    List<String> steps = comparison.steps();
    for (int step = 0; step < steps.size(); step++) {
      lines.add(Labels.paragraph((step + 1) + ". " + steps.get(step), "step"));
    }
    addEach(comparison.changes(), change -> Labels.paragraph("• " + change));
    addEach(comparison.findings().brought(), ExportEffectView::brought);
    addEach(
        comparison.findings().cured(),
        finding -> Labels.paragraph("Cured: " + finding.message(), "text-muted"));
  }

  private static Label brought(Finding finding) {
    Label line = Labels.paragraph("New: " + finding.message());
    line.setGraphic(SeverityIcon.of(finding.severity()));
    return line;
  }

  private <T> void addEach(List<T> items, Function<T, Label> line) {
    items.stream().limit(MOST_LINES).map(line).forEach(body.getChildren()::add);
    if (items.size() > MOST_LINES) {
      body.getChildren()
          .add(
              Labels.muted(
                  "and "
                      + Words.number(items.size() - MOST_LINES)
                      + " more, which slurmloom diff lists"));
    }
  }
}
