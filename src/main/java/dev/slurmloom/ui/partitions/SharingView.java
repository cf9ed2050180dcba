package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.SharingTable;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.analysis.sharing.SharingPolicy;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.SharingEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * The ways to share a partition's nodes, and what each kind of job then gets on one of its node
 * types.
 */
final class SharingView extends PartitionView {
  private record SharesOnType(
      Map<Hardware, NodeSet> types, Optional<Hardware> type, List<SharingTable.Row> rows) {}

  private final Session session;
  private final LatestTask answers;
  private final Map<SharingPolicy, RadioButton> intents = new EnumMap<>(SharingPolicy.class);
  private final ToggleGroup group = new ToggleGroup();
  private final MenuButton times = new MenuButton();
  private final MenuButton nodeType = new MenuButton();
  private final GridPane grid = new GridPane(12, 2);
  private final Label meaning = Labels.paragraph("", "text-muted");
  private Runnable refresh = () -> {};
  private Optional<Hardware> chosenType = Optional.empty();
  private String partition = "";
  private int count = 2;

  SharingView(Session session) {
    this.session = session;
    answers = new LatestTask(session.tasks(), "Trying jobs");
    VBox choices = new VBox(5);
    choices.setMinWidth(USE_PREF_SIZE);
    for (SharingPolicy intent : SharingPolicy.values()) {
      RadioButton button = new RadioButton(intent.label());
      button.setId("intent-" + intent.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      button.setToggleGroup(group);
      button.setTooltip(new Tooltip(intent.meaning()));
      button.setOnAction(_ -> choose(intent));
      // The arrow keys move a radio group's choice without an action.
      button.setOnKeyReleased(
          event -> {
            if (event.getCode().isArrowKey() && button.isSelected()) {
              choose(intent);
            }
          });
      intents.put(intent, button);
      HBox row = new HBox(4, button);
      row.setAlignment(Pos.CENTER_LEFT);
      if (intent == SharingPolicy.OVERSUBSCRIBED) {
        row.getChildren().add(times);
      }
      choices.getChildren().add(row);
    }
    times.setId("times");
    times.setAccessibleText("Jobs on each core");
    IntStream.of(2, 3, 4, 6, 8, 16)
        .forEach(
            jobs ->
                times
                    .getItems()
                    .add(
                        PopupMenu.item(
                            jobs + " jobs on each core",
                            () -> {
                              count = jobs;
                              choose(SharingPolicy.OVERSUBSCRIBED);
                            })));
    nodeType.setId("node-type");
    nodeType.setAccessibleText("Node type");
    grid.setId("sharing-table");
    grid.getColumnConstraints()
        .addAll(
            column(Priority.NEVER, HPos.LEFT),
            column(Priority.SOMETIMES, HPos.LEFT),
            column(Priority.NEVER, HPos.RIGHT),
            column(Priority.NEVER, HPos.RIGHT));
    grid.setMaxWidth(720);
    VBox answer = new VBox(4, grid, meaning);
    HBox.setHgrow(answer, Priority.ALWAYS);
    HBox content = new HBox(20, choices, answer);
    content.getStyleClass().addAll("view", "sharing");
    setContent(content);
  }

  private static ColumnConstraints column(Priority growth, HPos alignment) {
    ColumnConstraints column = new ColumnConstraints();
    column.setHgrow(growth);
    column.setHalignment(alignment);
    column.setMinWidth(growth == Priority.NEVER ? USE_PREF_SIZE : 0);
    return column;
  }

  @Override
  void show(Snapshot snapshot, MemoryPlan plan) {
    refresh = () -> show(snapshot, plan);
    partition = plan.partition().name();
    Cluster cluster = snapshot.cluster();
    SelectMode select = SelectMode.of(cluster, plan.partition());
    PartitionSharing sharing = PartitionSharing.of(cluster, plan.partition());
    Optional<SharingPolicy> intent = SharingPolicy.of(select, sharing);
    group.selectToggle(intent.map(intents::get).orElse(null));
    count = sharing.forcesStacking() ? sharing.count() : count;
    times.setText(count + "×");
    meaning.setText(
        intent.map(SharingPolicy::meaning).orElse("Now: " + sharing.label(select) + "."));
    Optional<Hardware> wanted = chosenType;
    answers.run(() -> answer(snapshot.analysis(), plan.partition(), wanted), this::show);
  }

  /**
   * The node type with most memory is the default: it shows best that --exclusive alone does not
   * give a job all the memory.
   */
  private static SharesOnType answer(
      Analysis analysis, Partition partition, Optional<Hardware> wanted) {
    NodeTable nodes = analysis.cluster().nodes();
    NodeSet members = partition.nodes().intersect(nodes.present());
    Map<Hardware, NodeSet> types = new LinkedHashMap<>(nodes.types());
    types.values().removeIf(all -> !all.intersects(members));
    Optional<Hardware> type =
        wanted
            .filter(types::containsKey)
            .or(() -> types.keySet().stream().max(Comparator.comparingLong(Hardware::realMemory)));
    return new SharesOnType(
        types,
        type,
        type.map(types::get)
            .map(all -> SharingTable.of(analysis, partition, all.intersect(members).first()))
            .orElse(List.of()));
  }

  private void show(SharesOnType answer) {
    nodeType.setText(answer.type.map(type -> "On " + type.label()).orElse("It has no nodes"));
    nodeType
        .getItems()
        .setAll(
            answer.types.keySet().stream()
                .map(
                    type ->
                        PopupMenu.item(
                            type.label(),
                            () -> {
                              chosenType = Optional.of(type);
                              refresh.run();
                            }))
                .toList());
    grid.getChildren().retainAll(nodeType);
    if (grid.getChildren().isEmpty()) {
      grid.add(nodeType, 1, 0);
    }
    grid.add(Labels.heading("One task gets"), 0, 0);
    grid.add(Labels.styled("CPUs CHARGED", "section-heading"), 2, 0);
    grid.add(Labels.heading("Memory"), 3, 0);
    for (int i = 0; i < answer.rows.size(); i++) {
      SharingTable.Row row = answer.rows.get(i);
      grid.add(Labels.styled(row.options(), i == 0 ? "plain" : "mono"), 0, i + 1);
      grid.add(
          Labels.paragraph(row.gets(), row.share().isPresent() ? "gets" : Styles.DANGER),
          1,
          i + 1,
          row.share().isPresent() ? 1 : 3,
          1);
      int at = i + 1;
      row.share()
          .ifPresent(
              share -> {
                grid.add(new Label(Words.number(share.cpus())), 2, at);
                grid.add(
                    new Label(
                        share.memory() > 0 && share.memory() % 1024 == 0
                            ? Words.number(share.memory() / 1024) + " GiB"
                            : share.memoryLabel()),
                    3,
                    at);
              });
    }
  }

  private void choose(SharingPolicy intent) {
    Edit edit = SharingEdits.share(partition, intent, count);
    refresh.run();
    if (intent.changesPlugin(session.snapshot().cluster())) {
      Dialogs.ask(
          "Change the cluster's SelectType?",
          SharingPolicy.PLUGIN_CHANGE,
          new Dialogs.Choice("Change SelectType", () -> session.apply(edit)));
    } else {
      session.apply(edit);
    }
  }
}
