package dev.slurmloom.ui.partitions;

import static dev.slurmloom.ui.parts.PopupMenu.item;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.partitions.PartitionSplits;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.FormDialog;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** What can be done to partitions: the actions, and the pane's menus of them. */
final class PartitionCommands {
  private static final int MOST_SOURCES = 40;

  private final Session session;
  private final Actions actions;
  private final StringProperty current;
  private final ObservableValue<NodeSet> selectedNodes;
  private final MenuButton newMenu = menu("New", "new-partition");
  private final MenuButton changeMenu = menu("Change", "change-partition");
  private Optional<PartitionOverview> overview = Optional.empty();

  PartitionCommands(Session session, Actions actions, StringProperty current) {
    this.session = session;
    this.actions = actions;
    this.current = current;
    selectedNodes =
        Bindings.createObjectBinding(
            () ->
                session.view().selection().partitions().isEmpty()
                    ? session.selectedReach()
                    : NodeSet.EMPTY,
            session.view().selectionProperty(),
            session.snapshotProperty());
    ObservableValue<Boolean> possible = selectedNodes.map(nodes -> !nodes.isEmpty());
    actions
        .add("add-to-partition", MenuSection.EDIT_PARTITIONS, "Add to partition…", () -> ask(true))
        .hint("Adds the selected nodes to a partition.")
        .enabledWhen(possible);
    actions
        .add(
            "remove-from-partition",
            MenuSection.EDIT_PARTITIONS,
            "Remove from partition…",
            () -> ask(false))
        .hint("Takes the selected nodes out of a partition.")
        .enabledWhen(possible);
    changeMenu.setOnShowing(_ -> changeMenu.getItems().setAll(items()));
    newMenu.setOnShowing(_ -> newMenu.getItems().setAll(newItems()));
  }

  private static MenuButton menu(String text, String id) {
    // A menu with no items does not open, and so would never be filled.
    MenuButton button = new MenuButton(text, null, new MenuItem());
    button.setId(id);
    button.setAccessibleText(text + " partition");
    button.setMinWidth(Region.USE_PREF_SIZE);
    return button;
  }

  MenuButton newMenu() {
    return newMenu;
  }

  MenuButton changeMenu() {
    return changeMenu;
  }

  /** The nodes selected or under what is selected; none while a partition is. */
  ObservableValue<NodeSet> selectedNodes() {
    return selectedNodes;
  }

  void show(PartitionOverview fresh) {
    overview = Optional.of(fresh);
    newMenu.setDisable(!fresh.snapshot().cluster().hasSlurmConf());
    changeMenu.setDisable(fresh.rows().isEmpty());
  }

  /** Puts the selected nodes into a partition, or takes them out. */
  void hold(String partition, boolean held) {
    session.apply(holding(partition, held));
  }

  private Edit holding(String partition, boolean held) {
    List<String> nodes = session.snapshot().cluster().nodes().names(selectedNodes.getValue());
    return held
        ? PartitionEdits.addNodes(partition, nodes)
        : PartitionEdits.removeNodes(partition, nodes);
  }

  /** For the current partition. */
  List<MenuItem> items() {
    return overview
        .flatMap(all -> all.row(current.get()))
        .map(this::items)
        .orElseGet(this::newItems);
  }

  private List<MenuItem> items(PartitionOverview.PartitionRow row) {
    String name = row.name();
    NodeSet selected = selectedNodes.getValue();
    NodeSet members = row.plan().partition().nodes();
    return List.of(
        item(
            "Add the selected nodes to " + name,
            !members.containsAll(selected),
            () -> hold(name, true)),
        item(
            "Remove the selected nodes from " + name,
            members.intersects(selected),
            () -> hold(name, false)),
        new SeparatorMenuItem(),
        item(
            "Split by island",
            row.islands().size() > 1,
            () -> session.apply(PartitionSplits.byIsland(name))),
        item(
            "Add a partition for each node family",
            row.plan().mainFamilies().size() > 1,
            () -> session.apply(PartitionSplits.byFamily(name))),
        new SeparatorMenuItem(),
        item(
            "Make it the default",
            !row.isDefault(),
            () -> session.apply(PartitionEdits.makeDefault(name))),
        item("Rename…", () -> onPartition(name, "rename")),
        item("Duplicate", () -> onPartition(name, "duplicate")),
        item("Delete", () -> onPartition(name, "delete")));
  }

  private void onPartition(String name, String action) {
    session.view().select(Selection.ofPartitions(List.of(name)));
    actions.get(action).run();
  }

  private List<MenuItem> newItems() {
    List<MenuItem> items = new ArrayList<>();
    items.add(
        item(
            session.selectedReach().isEmpty() ? "From a list of nodes…" : "From the selection…",
            () -> actions.get("add-partition").run()));
    overview.ifPresent(
        all ->
            all.sources().stream()
                .collect(
                    Collectors.groupingBy(
                        PartitionOverview.Source::kind, LinkedHashMap::new, Collectors.toList()))
                .forEach(
                    (kind, sources) -> {
                      Menu menu = new Menu("From " + kind.toLowerCase(Locale.ROOT));
                      sources.stream()
                          .sorted(Comparator.comparingInt(source -> -source.nodes().size()))
                          .limit(MOST_SOURCES)
                          .forEach(
                              source ->
                                  menu.getItems()
                                      .add(
                                          item(
                                              source.label()
                                                  + ": "
                                                  + Words.count(source.nodes().size(), "node"),
                                              () -> create(all.snapshot().cluster(), source))));
                      items.add(menu);
                    }));
    return items;
  }

  private void create(Cluster cluster, PartitionOverview.Source source) {
    FormDialog dialog = new FormDialog(session, "Add a partition", "Add");
    TextField name =
        dialog.field(
            "Name",
            new TextField(
                NewNames.free(source.name(), taken -> cluster.partition(taken).isPresent())));
    name.setId("partition-name");
    dialog.field(
        source.kind(),
        Labels.paragraph(source.label() + ", " + Words.count(source.nodes().size(), "node")));
    dialog.showFor(
        () -> PartitionEdits.add(name.getText().strip(), cluster.nodes().names(source.nodes())),
        _ -> session.view().select(Selection.ofPartitions(List.of(name.getText().strip()))));
  }

  private void ask(boolean adding) {
    NodeSet selected = selectedNodes.getValue();
    List<String> offered =
        session.snapshot().cluster().partitions().stream()
            .filter(
                partition ->
                    adding
                        ? !partition.nodes().containsAll(selected)
                        : partition.nodes().intersects(selected))
            .map(Partition::name)
            .toList();
    if (offered.isEmpty()) {
      session.say(
          adding
              ? "There is no partition that lacks the selected nodes."
              : "The selected nodes are in no partition.");
      return;
    }
    String verb = adding ? "Add" : "Remove";
    FormDialog dialog =
        new FormDialog(session, verb + " " + Words.count(selected.size(), "node"), verb);
    ComboBox<String> partition =
        dialog.field(
            adding ? "To partition" : "From partition",
            new ComboBox<>(FXCollections.observableArrayList(offered)));
    partition.setValue(offered.contains(current.get()) ? current.get() : offered.getFirst());
    dialog.showFor(
        () -> holding(partition.getValue(), adding), _ -> current.set(partition.getValue()));
  }
}
