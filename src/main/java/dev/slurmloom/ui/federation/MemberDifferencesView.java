package dev.slurmloom.ui.federation;

import dev.slurmloom.rules.versions.FederationOffer;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.workspace.open.ClusterSet;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** What a job can ask for by name, where only some members have it. */
final class MemberDifferencesView extends VBox {
  private static final int MOST_ROWS = 200;

  MemberDifferencesView(FederationOverview overview) {
    super(6);
    setId("federation-differences");
    getChildren().add(Labels.heading("Differences that a job would notice"));
    if (overview.uneven().isEmpty()) {
      getChildren()
          .add(
              Labels.paragraph(
                  "Every member has the same partitions, features and GRES.", "text-muted"));
      return;
    }
    getChildren()
        .add(
            Labels.paragraph(
                "A job that asks for something that its own cluster lacks is rejected, even though"
                    + " a sibling could run it.",
                "text-muted"));
    GridPane grid = new GridPane(20, 4);
    grid.addRow(0, Labels.muted("Asks for"), Labels.muted("Runs in"), Labels.muted("Rejected in"));
    List<String> all = overview.members().stream().map(ClusterSet.Member::folder).toList();
    for (FederationOffer offer : overview.uneven().stream().limit(MOST_ROWS).toList()) {
      grid.addRow(
          grid.getRowCount(),
          cell(offer.kind().option() + "=" + offer.name(), "mono"),
          cell(String.join(", ", offer.folders())),
          cell(
              all.stream()
                  .filter(folder -> !offer.folders().contains(folder))
                  .collect(Collectors.joining(", ")),
              "danger"));
    }
    getChildren().add(grid);
    if (overview.uneven().size() > MOST_ROWS) {
      getChildren()
          .add(Labels.muted("and " + Words.number(overview.uneven().size() - MOST_ROWS) + " more"));
    }
  }

  private static Label cell(String text, String... styleClasses) {
    Label label = Labels.styled(Words.brief(text), styleClasses);
    label.setTooltip(new Tooltip(text));
    return label;
  }
}
