package dev.slurmloom.ui.partitions;

import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.EditField;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.SuggestField;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.PartitionSetting;
import dev.slurmloom.workspace.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The keys of a partition's line, and the cluster's select plugin, in as many columns as fit. */
final class SettingsView extends PartitionView {
  private static final double COLUMN = 168;
  private static final double GAP = 12;
  private static final double MARGINS = 26;

  /** One key: its own value or, greyed, the inherited one with its origin. */
  private record Setting(String partition, PartitionSetting setting) implements EditField.Value {
    @Override
    public String label() {
      return setting.key();
    }

    @Override
    public String value() {
      return setting.own();
    }

    @Override
    public Function<String, Edit> edit() {
      return typed -> PartitionSetting.change(setting.scope(), partition, setting.key(), typed);
    }

    @Override
    public String prompt() {
      return setting.fallback();
    }

    @Override
    public List<String> suggestions() {
      return setting.choices();
    }

    @Override
    public @Nullable Span inherited() {
      return setting
          .origin()
          .filter(_ -> value().isEmpty())
          .map(PartitionSetting.Origin::span)
          .orElse(null);
    }

    @Override
    public String origin() {
      return setting.origin().map(from -> "from " + from.kind()).orElse("");
    }
  }

  private final Session session;
  private final FlowPane own = fields();
  private final FlowPane cluster = fields();
  private final Map<String, EditField> byKey = new HashMap<>();
  private final VBox another;
  private final DoubleBinding columnWidth =
      Bindings.createDoubleBinding(
          () -> {
            double room = Math.max(COLUMN, getViewportBounds().getWidth() - MARGINS) + GAP;
            return Math.floor(room / Math.floor(room / (COLUMN + GAP))) - GAP;
          },
          viewportBoundsProperty());
  private String partition = "";

  SettingsView(Session session) {
    this.session = session;
    another = anotherKey();
    another.prefWidthProperty().bind(columnWidth);
    VBox content = new VBox(6, own, Labels.heading("The whole cluster"), cluster);
    content.getStyleClass().add("view");
    setContent(content);
    session.events().openings().listen(_ -> byKey.values().forEach(EditField::reset));
  }

  private static FlowPane fields() {
    FlowPane pane = new FlowPane(GAP, 4);
    pane.setRowValignment(VPos.TOP);
    return pane;
  }

  @Override
  void show(Snapshot snapshot, MemoryPlan plan) {
    if (!plan.partition().name().equals(partition)) {
      partition = plan.partition().name();
      byKey.clear();
    }
    fill(
        own,
        Stream.concat(
                PartitionSetting.of(snapshot.cluster(), plan.partition()).stream().map(this::field),
                Stream.of(another))
            .toList());
    fill(
        cluster,
        PartitionSetting.ofCluster(snapshot.cluster()).stream().<VBox>map(this::field).toList());
  }

  private EditField field(PartitionSetting setting) {
    Setting value = new Setting(partition, setting);
    EditField field =
        byKey.computeIfAbsent(
            (setting.scope() == KeyScope.GLOBAL ? "cluster-" : "key-") + setting.key(),
            id -> {
              EditField made = EditField.stacked(session, id, value);
              made.getStyleClass().add("setting");
              made.prefWidthProperty().bind(columnWidth);
              return made;
            });
    field.show(value, true);
    return field;
  }

  /** Fields that stay are not taken out, or they would lose the focus. */
  private static void fill(Pane pane, List<VBox> fields) {
    pane.getChildren().retainAll(fields);
    for (int i = 0; i < fields.size(); i++) {
      if (!pane.getChildren().contains(fields.get(i))) {
        pane.getChildren().add(i, fields.get(i));
      }
    }
  }

  private VBox anotherKey() {
    SuggestField field =
        new SuggestField(
            "",
            () -> PartitionSetting.otherKeys(session.snapshot().cluster().release()),
            (_, key) -> key + "=");
    field.setId("another-key");
    field.setPromptText("Key=Value");
    field.setAccessibleText("Another key");
    Label refusal = Labels.refusal();

    field.textProperty().subscribe((_, _) -> refusal.setText(""));
    field.setOnAction(
        _ -> {
          String[] pair = field.getText().split("=", 2);
          if (pair.length < 2 || pair[0].isBlank() || pair[1].isBlank()) {
            refusal.setText("Write a key and its value, such as AllowGroups=staff.");
            return;
          }
          Edit edit =
              PartitionSetting.change(
                  KeyScope.PARTITION, partition, pair[0].strip(), pair[1].strip());
          session
              .tasks()
              .watch(
                  session.edits().attempt(edit, null),
                  _ -> field.clear(),
                  failure -> refusal.setText(failure.getMessage()));
        });
    HBox heading = new HBox(Labels.muted("Another key"));
    heading.getStyleClass().add("key");
    VBox box = new VBox(heading, field, refusal);
    box.getStyleClass().add("setting");
    return box;
  }
}
