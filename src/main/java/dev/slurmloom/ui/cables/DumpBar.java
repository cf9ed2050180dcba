package dev.slurmloom.ui.cables;

import dev.slurmloom.importing.compare.CableComparison;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SeverityIcon;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** One line on the last dump. It takes no room while there is none. */
final class DumpBar extends HBox {
  private static final int MOST_REMARKS = 12;

  DumpBar(DumpComparer dumps) {
    getStyleClass().addAll("pane-bar", "dump-bar");
    Label summary = Labels.withTooltip(new Label());
    summary.setId("dump-summary");
    Hyperlink remarks =
        Buttons.link(
            "",
            () ->
                dumps
                    .compared()
                    .getValue()
                    .ifPresent(
                        known ->
                            Dialogs.tell(
                                "About " + known.dump().names(),
                                known.comparison().remarks().stream()
                                    .limit(MOST_REMARKS)
                                    .collect(Collectors.joining("\n\n")))));
    Hyperlink forget = Buttons.link("Forget it", dumps::forget);
    remarks.setId("dump-remarks");
    forget.setId("forget-dump");
    remarks.setMinWidth(USE_PREF_SIZE);
    forget.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(summary, Labels.spacer(), remarks, forget);
    managedProperty().bind(visibleProperty());
    dumps
        .compared()
        .subscribe(
            compared -> {
              setVisible(compared.isPresent());
              compared.ifPresent(
                  known -> {
                    CableComparison comparison = known.comparison();
                    boolean fine = comparison.agrees() && comparison.differences().isEmpty();
                    summary.setText(comparison.summary() + " · " + known.dump().names());
                    summary.setGraphic(SeverityIcon.of(fine ? Severity.INFO : Severity.WARNING));
                    remarks.setText(Words.count(comparison.remarks().size(), "remark"));
                    remarks.setVisible(!comparison.remarks().isEmpty());
                  });
            });
  }
}
