package dev.slurmloom.ui.export;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The findings that stand in the way of an export, and the two ways past them. */
final class BlockingFindingsBox extends VBox {
  private static final int SHOWN = 3;

  private final VBox findings = new VBox(4);
  private final Button fix = new Button("Apply safe fixes");
  private final CheckBox force = new CheckBox("Export anyway");

  BlockingFindingsBox(Runnable applyFixes) {
    super(8);
    getStyleClass().add("blocking");
    managedProperty().bind(visibleProperty());
    setVisible(false);
    fix.setId("export-fix");
    fix.getStyleClass().add("small");
    fix.setTooltip(
        new Tooltip("Applies every fix that adds no error and lowers no partition's largest job"));
    fix.managedProperty().bind(fix.visibleProperty());
    fix.setOnAction(_ -> applyFixes.run());
    force.setId("export-force");
    force.setTooltip(new Tooltip("Writes the files with these mistakes in them"));
    HBox ways = new HBox(14, fix, force);
    ways.setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(findings, ways);
  }

  void show(ExportSummary summary) {
    List<FederatedClusters.Fault> faults = summary.blocking();
    setVisible(!faults.isEmpty());
    fix.setVisible(summary.fixable());
    findings
        .getChildren()
        .setAll(faults.stream().limit(SHOWN).map(BlockingFindingsBox::row).toList());
    if (faults.size() > SHOWN) {
      findings.getChildren().add(Labels.muted("and " + (faults.size() - SHOWN) + " more"));
    }
  }

  BooleanProperty forcedProperty() {
    return force.selectedProperty();
  }

  private static Label row(FederatedClusters.Fault fault) {
    Finding finding = fault.finding();
    Label row =
        new Label(
            (fault.folder().isEmpty() || finding.message().contains(fault.folder())
                    ? ""
                    : fault.folder() + ": ")
                + finding.message(),
            SeverityIcon.of(finding.severity()));
    row.setTooltip(new Tooltip(finding.message() + "\n" + finding.consequence()));
    return row;
  }
}
