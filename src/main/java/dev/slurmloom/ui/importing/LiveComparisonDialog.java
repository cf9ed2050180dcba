package dev.slurmloom.ui.importing;

import dev.slurmloom.change.live.LiveComparison;
import dev.slurmloom.change.live.LiveDifference;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.stream.Stream;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Where the open design differs from what scontrol printed. */
final class LiveComparisonDialog {
  private LiveComparisonDialog() {}

  static void show(Session session, LiveComparison live) {
    TableTab<LiveDifference> differences =
        new TableTab<LiveDifference>(
                "live-differences", "Differences", "None in what was compared.")
            .column("What differs", 100, LiveDifference::message);
    TableTab<String> notCompared =
        new TableTab<String>("not-compared", "Not compared", "Nothing was left out.")
            .column("Why, and what", 100, line -> line);
    differences.show(live.differences());
    notCompared.show(Stream.concat(live.cutShort().stream(), live.notCompared().stream()).toList());
    Label selected = Labels.paragraph("");
    selected.setMinHeight(54);
    selected.setMaxHeight(54);
    notCompared.onSelected(selected::setText);
    differences.onSelected(
        difference -> {
          selected.setText(difference.message());
          if (difference.scope().equals("node") && !difference.key().isEmpty()) {
            session.view().reveal(Selection.ofNodes(difference.names()));
          }
        });
    TabPane tabs = TableTab.tabs(differences, notCompared);

    VBox.setVgrow(tabs, Priority.ALWAYS);
    VBox body = new VBox(8, Labels.paragraph(live.summary(), "text-bold"), tabs, selected);
    body.setPrefSize(760, 380);
    Dialog<ButtonType> dialog = Dialogs.create("Compare with the running cluster");
    Dialogs.setGrowing(dialog, body);
    dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
    dialog.show();
  }
}
