package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Styles;
import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.SharingTable;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.analysis.sharing.SharingPolicy;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeFamily;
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
 * families.
 */
final class SharingView extends PartitionView {
  private record SharesOnFamily(
      List<String> families, Optional<String> family, List<SharingTable.Row> rows) {}

  private final Session session;
  private final LatestTask answers;
  private final Map<SharingPolicy, RadioButton> intents = new EnumMap<>(SharingPolicy.class);
  private final ToggleGroup group = new ToggleGroup();
  private final MenuButton times = new MenuButton();
  private final MenuButton nodeFamily = new MenuButton();
  private final GridPane grid = new GridPane(12, 2);
  private final Label meaning = Labels.paragraph("", "text-muted");
  private Runnable refresh = () -> {};
  private Optional<String> chosenFamily = Optional.empty();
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
    nodeFamily.setId("node-family");
    nodeFamily.setAccessibleText("Node family");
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
    Optional<String> wanted = chosenFamily;
    answers.run(() -> answer(snapshot.analysis(), plan.partition(), wanted), this::show);
  }

  /**
   * The family with most memory, a few odd nodes aside, is the default: it shows best that
   * --exclusive alone does not give a job all the memory.
   */
  private static SharesOnFamily answer(
      Analysis analysis, Partition partition, Optional<String> wanted) {
    NodeTable nodes = analysis.cluster().nodes();
    NodeSet members = partition.nodes().intersect(nodes.present());
    List<NodeFamily> families =
        nodes.families().stream().filter(family -> family.nodes().intersects(members)).toList();
    int few = NodeFamily.fewOf(members.size());
    Optional<NodeFamily> shown =
        families.stream()
            .max(
                Comparator.comparing(
                        (NodeFamily family) -> wanted.equals(Optional.of(family.label())))
                    .thenComparing(family -> family.nodes().countShared(members) > few)
                    .thenComparingLong(family -> family.usual().realMemory()));
    return new SharesOnFamily(
        families.stream().map(NodeFamily::label).toList(),
        shown.map(NodeFamily::label),
        shown
            .map(
                family -> SharingTable.of(analysis, partition, family.typicalAmong(nodes, members)))
            .orElse(List.of()));
  }

  private void show(SharesOnFamily answer) {
    nodeFamily.setText(answer.family.map(label -> "On " + label).orElse("It has no nodes"));
    nodeFamily
        .getItems()
        .setAll(
            answer.families.stream()
                .map(
                    label ->
                        PopupMenu.item(
                            label,
                            () -> {
                              chosenFamily = Optional.of(label);
                              refresh.run();
                            }))
                .toList());
    grid.getChildren().retainAll(nodeFamily);
    if (grid.getChildren().isEmpty()) {
      grid.add(nodeFamily, 1, 0);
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
