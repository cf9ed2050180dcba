package dev.slurmloom.ui.nodes;

import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.ui.parts.LongTableView;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn;
import org.jspecify.annotations.Nullable;

/** A row for each node. It shows the window's selection. */
final class NodeTableView extends LongTableView<Integer> {
  private final Session session;
  private final Map<NodeColumn, TableColumn<Integer, Integer>> columns =
      new EnumMap<>(NodeColumn.class);
  private final ObjectProperty<NodeSet> chosen = new SimpleObjectProperty<>(NodeSet.EMPTY);
  private NodeRows rows;
  private int[] order = {};
  private boolean selecting;
  private Consumer<NodeColumn> onEdit = _ -> {};

  NodeTableView(Session session) {
    this.session = session;
    rows = new NodeRows(session.snapshot().analysis(), session.fabric().topology());
    setId("node-table");
    setAccessibleText("Nodes");
    // The state comes second, so that it shows without scrolling.
    Stream.concat(
            Stream.of(NodeColumn.NAME, NodeColumn.STATE, NodeColumn.REASON),
            Stream.of(NodeColumn.values()))
        .distinct()
        .forEach(this::addColumn);
    WhileShown.follow(this, () -> followSelection(!selecting), session.view().selectionProperty());
  }

  /** What a double click or Enter does. */
  void setOnEdit(Consumer<NodeColumn> work) {
    onEdit = work;
  }

  /** The rows are sorted elsewhere, off the UI thread. */
  void setOnResort(Runnable work) {
    setSortPolicy(
        _ -> {
          work.run();
          return true;
        });
  }

  List<NodeRows.SortKey> sortKeys() {
    return getSortOrder().stream()
        .map(
            column ->
                new NodeRows.SortKey(
                    (NodeColumn) column.getUserData(),
                    column.getSortType() == TableColumn.SortType.ASCENDING))
        .toList();
  }

  /** {@code longest} has, for each column, about the length of its longest text; 0 hides it. */
  void show(NodeRows fresh, int[] nodes, Map<NodeColumn, Integer> longest) {
    boolean same = Arrays.equals(order, nodes);
    rows = fresh;
    order = nodes;
    columns.forEach((kind, column) -> fit(kind, column, longest.getOrDefault(kind, 0)));
    if (same) {
      refresh();
    } else {
      // Setting other items would clear the sort order.
      getItems().setAll(Arrays.stream(nodes).boxed().toList());
    }
    followSelection(false);
  }

  /** A width that the user has dragged stays. */
  private void fit(NodeColumn kind, TableColumn<Integer, Integer> column, int characters) {
    column.setVisible(characters > 0);
    // A few long states or reasons must not push the hardware out of sight.
    double room = Math.max(700, getWidth());
    double most =
        kind == NodeColumn.STATE ? room / 6.5 : kind == NodeColumn.REASON ? room / 4.5 : 240;
    double wanted =
        Math.min(most, Math.max(characters * 7, column.getText().length() * 7 + 14) + 18);
    if (column.getProperties().getOrDefault(kind, column.getWidth()).equals(column.getWidth())) {
      column.setPrefWidth(wanted);
      column.getProperties().put(kind, column.getWidth());
    }
  }

  NodeRows rows() {
    return rows;
  }

  /** The selected rows or, if there are none, all; in the order shown. */
  int[] selectedOrAll() {
    int[] selected = Arrays.stream(order).filter(chosen.get()::contains).toArray();
    return selected.length > 0 ? selected : order.clone();
  }

  int[] shown() {
    return order.clone();
  }

  ObservableValue<NodeSet> chosen() {
    return chosen;
  }

  private void addColumn(NodeColumn kind) {
    TableColumn<Integer, Integer> column =
        new TableColumn<>(kind == NodeColumn.MEMORY ? "Memory, MiB" : kind.label());
    column.setId("column-" + kind.name().toLowerCase(Locale.ROOT));
    column.setUserData(kind);
    // At the default width, JavaFX would measure the rows to find another.
    column.setPrefWidth(81);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    column.setCellFactory(_ -> new NodeCell(kind, () -> rows));
    columns.put(kind, column);
    getColumns().add(column);
  }

  private void followSelection(boolean scroll) {
    // The rows may be of an earlier design for a moment, and are then shown again.
    if (rows.nodes().index().equals(session.snapshot().cluster().nodes().index())) {
      chosen.set(session.selectedReach());
      remark();
      if (scroll) {
        goToChosen();
      }
    }
  }

  @Override
  protected boolean isChosen(Integer node) {
    return chosen.get().contains(node);
  }

  @Override
  protected void choose(List<Integer> nodes) {
    publish(Selection.ofNodes(nodes.stream().map(rows.nodes()::name).toList()));
  }

  @Override
  protected void toggle(Integer node) {
    publish(
        Selection.ofNodes(rows.nodes().names(chosen.get()))
            .toggled(Selection.ofNodes(List.of(rows.nodes().name(node)))));
  }

  @Override
  protected void open(int row, @Nullable TableColumn<Integer, ?> column) {
    onEdit.accept(column == null ? NodeColumn.NAME : (NodeColumn) column.getUserData());
  }

  private void publish(Selection selection) {
    selecting = true;
    session.view().select(selection);
    selecting = false;
  }
}
