package dev.slurmloom.ui.canvas;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.outage.Outage;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.network.Cable;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Action;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Above the picture while switches are marked as down: what is cut off, and the jobs that are left.
 */
final class OutageBar extends HBox {
  private final Label headline = Labels.withTooltip(Labels.styled("", "text-bold"));
  private final Label jobs = Labels.withTooltip(new Label());
  private final Label losses = Labels.withTooltip(new Label());
  private final Button select = new Button("Select cut-off nodes");

  OutageBar(Session session, DrawingUpdater drawings, Action restore) {
    setId("outage");
    getStyleClass().add("outage-bar");
    managedProperty().bind(visibleProperty());
    VBox text = new VBox(2, headline, losses, jobs);
    losses.managedProperty().bind(losses.textProperty().isNotEmpty());
    text.setMinWidth(0);
    HBox.setHgrow(text, Priority.ALWAYS);

    select.setMinWidth(USE_PREF_SIZE);
    select.setTooltip(
        new Tooltip("Selects the nodes that no longer reach the rest of their island"));
    getChildren().addAll(text, select, restore.button("Restore"));
    drawings
        .drawingProperty()
        .subscribe(
            drawing -> {
              Outage outage = drawing.outage();
              setVisible(outage != null);
              if (outage != null) {
                show(outage, drawing.diagram().content().analysis(), session.view());
              }
            });
  }

  private void show(Outage outage, Analysis analysis, ViewState state) {
    NodeTable nodes = analysis.cluster().nodes();
    NodeSet cutOff = outage.cutOff();
    String effect =
        cutOff.isEmpty()
            ? "no node is cut off"
            : Words.count(cutOff.size(), "node") + " cut off: " + Words.brief(nodes.fold(cutOff));
    headline.setText(
        "With " + named(outage.down(), state.failedProperty().get()) + " down, " + effect);
    StringJoiner lowered = new StringJoiner(" · ");
    StringJoiner same = new StringJoiner(", ", " · unchanged: ", "").setEmptyValue("");
    lowered.add("Largest job " + change(analysis.largestJob(), outage.largestJob()));
    for (Partition partition : analysis.cluster().partitions()) {
      int before = analysis.largestJob(partition);
      int after = outage.largestJob(partition);
      (after == before ? same : lowered).add(partition.name() + " " + change(before, after));
    }
    losses.setText(losses(outage.failures()));
    jobs.setText(lowered.toString() + same);
    select.setDisable(cutOff.isEmpty());
    select.setOnAction(_ -> state.reveal(Selection.ofNodes(nodes.names(cutOff))));
  }

  private static String named(Set<String> units, Selection failed) {
    List<String> devices =
        Stream.concat(units.stream(), failed.devicesAndNodes().stream()).toList();
    Set<Cable> cables = failed.cables();
    return Stream.of(
            Words.hosts(devices),
            cables.isEmpty()
                ? ""
                : cables.size() == 1
                    ? "the cable from " + cables.iterator().next()
                    : Words.count(cables.size(), "cable"))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" and "));
  }

  /** For each network, what is left below each tier, and to the hosts. */
  private static String losses(List<NetworkFailure> failures) {
    return failures.stream()
        .map(
            failure ->
                failure.network().name()
                    + ": "
                    + failure.summary()
                    + failure.losses().stream()
                        .map(
                            loss ->
                                " %s of %s left below tier %d."
                                    .formatted(loss.left(), loss.whole(), loss.tier()))
                        .collect(Collectors.joining()))
        .collect(Collectors.joining(" · "));
  }

  private static String change(int before, int after) {
    return "-N " + after + (after == before ? "" : " (was " + before + ")");
  }
}
