package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.memory.MemoryAdvice;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.edit.partitions.PartitionSplits;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The memory chart, beside the default to choose and the recipe for whole nodes. */
final class MemoryView extends PartitionView {
  private final Session session;
  private final MemoryChart chart = new MemoryChart();
  private final VBox words = new VBox(3);

  MemoryView(Session session) {
    this.session = session;
    HBox content = new HBox(16, chart, words);
    HBox.setHgrow(chart, Priority.ALWAYS);
    words
        .minWidthProperty()
        .bind(widthProperty().map(width -> Math.clamp(width.doubleValue() * 0.36, 220, 380)));
    words.prefWidthProperty().bind(words.minWidthProperty());
    words.getStyleClass().add("advice");
    content.getStyleClass().add("view");
    setFitToHeight(true);
    setContent(content);
  }

  @Override
  void show(Snapshot snapshot, MemoryPlan plan) {
    MemoryAdvice advice = new MemoryAdvice(plan);
    String name = plan.partition().name();
    chart.show(advice);
    FlowPane offers = new FlowPane(6, 4);
    advice
        .change()
        .ifPresent(
            size ->
                offers
                    .getChildren()
                    .add(
                        button(
                            "recommend-memory",
                            "Set " + size,
                            MemoryEdits.setDefault(name, MemoryAmount.perCpu(size)),
                            Styles.ACCENT)));
    if (advice.suggestsSplit()) {
      offers
          .getChildren()
          .add(
              button(
                  "partition-per-family",
                  "One partition per node family",
                  PartitionSplits.byFamily(name)));
    }
    Hyperlink recipe = new Hyperlink(MemoryAdvice.WHOLE_NODE);
    recipe.getStyleClass().add("mono");
    recipe.setTooltip(
        new Tooltip("Every CPU and all memory, whatever the node's size. Click to copy."));
    recipe.setOnAction(
        _ -> {
          Labels.copy(MemoryAdvice.WHOLE_NODE);
          session.say("Copied " + MemoryAdvice.WHOLE_NODE);
        });
    HBox whole = new HBox(6, Labels.styled("Whole node:", Styles.TEXT_BOLD), recipe);
    whole.getStyleClass().add("recipe");
    words.getChildren().setAll(Labels.paragraph(advice.recommendation()), offers, whole);
    advice
        .exclusiveAlone()
        .ifPresent(text -> words.getChildren().add(Labels.paragraph(text, "text-muted")));
  }

  private Button button(String id, String text, Edit edit, String... styles) {
    Button button = Buttons.of(text, () -> session.apply(edit), styles);
    button.setId(id);
    button.setTooltip(new Tooltip(edit.name()));
    return button;
  }
}
