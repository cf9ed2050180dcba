package dev.slurmloom.ui.export;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.workspace.Comparison;
import dev.slurmloom.workspace.ExportPreview;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** What the change means, what it takes, and how to roll it out. */
final class MeaningView extends ScrollPane {
  private static final int MOST_LINES = 200;

  private final VBox body = new VBox(6);

  MeaningView() {
    body.getStyleClass().add("meaning");
    setContent(body);
    setFitToWidth(true);
  }

  void show(Outlook outlook) {
    body.getChildren().clear();
    for (String caution : outlook.cautions()) {
      Label line = Labels.paragraph(caution);
      line.setGraphic(SeverityIcon.of(Severity.WARNING));
      body.getChildren().add(line);
    }
    Map<String, Comparison> comparisons =
        outlook.preview().<Map<String, Comparison>>map(ExportPreview::comparisons).orElse(Map.of());
    if (outlook.sinceSaved().isPresent()) {
      add(
          "Since the design was last saved; there is no earlier export here",
          outlook.sinceSaved().get());
    } else if (comparisons.isEmpty()) {
      body.getChildren()
          .add(
              Labels.paragraph(
                  outlook.preview().isPresent()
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
                outlook.manifests().size() > 1
                    ? "To roll it out, run one of these from each member's folder"
                    : "To roll it out, run one of these from that folder"),
            new CommandBox("ansible-playbook --become -i deploy/inventory.yml deploy/playbook.yml"),
            new CommandBox("sh deploy/clush.sh"));
    if (outlook.manifests().size() > 1) {
      body.getChildren()
          .addAll(
              Labels.heading("To create the federation with sacctmgr, once"),
              new CommandBox("sh deploy/federation.sh"));
    }
  }

  private void add(String heading, Comparison comparison) {
    List<Node> lines = body.getChildren();
    lines.add(Labels.heading(heading));
    List<String> changes = comparison.changes();
    boolean losesJobs = comparison.plan().canEndJobs();
    lines.add(
        Labels.paragraph(
            comparison.plan().summary(), "text-bold", losesJobs ? "danger" : "activation"));
    for (int step = 0; step < comparison.plan().steps().size(); step++) {
      lines.add(Labels.paragraph((step + 1) + ". " + comparison.plan().steps().get(step), "step"));
    }
    changes.stream()
        .limit(MOST_LINES)
        .forEach(change -> lines.add(Labels.paragraph("• " + change)));
    if (changes.size() > MOST_LINES) {
      lines.add(
          Labels.muted(
              "and "
                  + Words.number(changes.size() - MOST_LINES)
                  + " more, which slurmloom diff lists"));
    }
  }
}
