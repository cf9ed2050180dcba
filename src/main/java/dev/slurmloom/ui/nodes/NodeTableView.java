package dev.slurmloom.ui.nodes;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * A row for each node. It shows the window's selection and keeps none of its own: JavaFX's takes
 * seconds to select tens of thousands of scattered rows.
 */
final class NodeTableView extends TableView<Integer> {
  static final double ROW_HEIGHT = 22;

  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final Session session;
  private final Map<NodeColumn, TableColumn<Integer, Integer>> columns =
      new EnumMap<>(NodeColumn.class);
  private final ObjectProperty<NodeSet> chosen = new SimpleObjectProperty<>(NodeSet.EMPTY);
  private NodeRows rows;
  private int[] order = {};
  private int anchor;
  private boolean selecting;
  private Consumer<NodeColumn> onEdit = _ -> {};

  NodeTableView(Session session) {
    this.session = session;
    rows = new NodeRows(session.snapshot().analysis(), session.fabric().topology());
    setId("node-table");
    setAccessibleText("Nodes");
    getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Actions.OWN_CLIPBOARD);
    setFixedCellSize(ROW_HEIGHT);
    setMinSize(0, 0);
    setSelectionModel(null);
    // The state comes second, so that it shows without scrolling.
    Stream.concat(
            Stream.of(NodeColumn.NAME, NodeColumn.STATE, NodeColumn.REASON),
            Stream.of(NodeColumn.values()))
        .distinct()
        .forEach(this::addColumn);
    setRowFactory(_ -> new Row());
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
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
      anchor = 0;
    }
    followSelection(false);
  }

  /** A width that the user has dragged stays. */
  private static void fit(NodeColumn kind, TableColumn<Integer, Integer> column, int characters) {
    column.setVisible(characters > 0);
    double wanted =
        Math.min(240, Math.max(characters * 7, column.getText().length() * 7 + 14) + 18);
    if (column.getProperties().getOrDefault(kind, column.getWidth()).equals(column.getWidth())) {
      column.setPrefWidth(wanted);
      column.getProperties().put(kind, column.getWidth());
    }
  }

  NodeRows rows() {
    return rows;
  }

  /** The selected rows or, if there are none, all; in the order shown. */
  int[] meant() {
    int[] selected = Arrays.stream(order).filter(chosen.get()::contains).toArray();
    return selected.length > 0 ? selected : order.clone();
  }

  int[] shown() {
    return order.clone();
  }

  ObservableValue<NodeSet> chosen() {
    return chosen;
  }

  void selectAll() {
    select(0, order.length - 1, Selection.NONE);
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
    if (!rows.nodes().index().equals(session.snapshot().cluster().nodes().index())) {
      return;
    }
    chosen.set(session.selectedReach());
    if (scroll) {
      IntStream.range(0, order.length)
          .filter(at -> chosen.get().contains(order[at]))
          .findFirst()
          .ifPresent(
              at -> {
                anchor = at;
                getFocusModel().focus(at);
                bringIntoView(at);
              });
    }
  }

  private void bringIntoView(int row) {
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(row);
    }
  }

  private void select(int from, int to, Selection kept) {
    if (order.length > 0) {
      publish(kept.plus(between(from, to)));
    }
  }

  private Selection between(int from, int to) {
    return Selection.ofNodes(
        Arrays.stream(order, Math.min(from, to), Math.max(from, to) + 1)
            .mapToObj(rows.nodes()::name)
            .toList());
  }

  private void publish(Selection selection) {
    selecting = true;
    session.view().select(selection);
    selecting = false;
  }

  private void moveTo(int row, boolean extending) {
    anchor = extending ? anchor : row;
    getFocusModel().focus(row);
    bringIntoView(row);
    select(anchor, row, Selection.NONE);
  }

  private void toggle(int row) {
    anchor = row;
    getFocusModel().focus(row);
    publish(Selection.ofNodes(rows.nodes().names(chosen.get())).toggled(between(row, row)));
  }

  private void press(KeyEvent key) {
    if (order.length == 0) {
      return;
    }
    int at = Math.clamp(getFocusModel().getFocusedIndex(), 0, order.length - 1);
    int step = chosen.get().contains(order[at]) ? 1 : 0;
    int page = Math.max(1, (int) (getHeight() / ROW_HEIGHT) - 2);
    IntConsumer go = row -> moveTo(Math.clamp(row, 0, order.length - 1), key.isShiftDown());
    switch (key.getCode()) {
      case UP -> go.accept(at - step);
      case DOWN -> go.accept(at + step);
      case PAGE_UP -> go.accept(at - page);
      case PAGE_DOWN -> go.accept(at + page);
      case HOME -> go.accept(0);
      case END -> go.accept(order.length - 1);
      case SPACE -> toggle(at);
      case ENTER -> onEdit.accept(NodeColumn.NAME);
      case ESCAPE -> publish(Selection.NONE);
      default -> {
        if (key.getCode() != KeyCode.A || !key.isShortcutDown()) {
          return;
        }
        selectAll();
      }
    }
    key.consume();
  }

  private final class Row extends TableRow<Integer> {
    private final InvalidationListener marker = _ -> mark();

    Row() {
      chosen.addListener(new WeakInvalidationListener(marker));
      addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
      setOnMouseClicked(this::clicked);
    }

    @Override
    protected void updateItem(@Nullable Integer node, boolean empty) {
      super.updateItem(node, empty);
      mark();
    }

    private void mark() {
      NodeSet nodes = chosen.get();
      pseudoClassStateChanged(CHOSEN, getItem() != null && nodes.contains(getItem()));
    }

    /** A right click on a selected row keeps the others, for its menu to act on. */
    private void pressed(MouseEvent event) {
      NodeTableView.this.requestFocus();
      if (isEmpty()) {
        return;
      }
      if (event.isShortcutDown()) {
        toggle(getIndex());
      } else if (event.getButton() == MouseButton.PRIMARY || !chosen.get().contains(getItem())) {
        moveTo(getIndex(), event.isShiftDown());
      }
    }

    private void clicked(MouseEvent event) {
      if (!isEmpty()
          && event.getButton() == MouseButton.PRIMARY
          && event.getClickCount() == 2
          && !event.isShortcutDown()) {
        Node target = event.getPickResult().getIntersectedNode();
        onEdit.accept(
            Stream.iterate(target, Objects::nonNull, Node::getParent)
                .filter(NodeCell.class::isInstance)
                .map(cell -> ((NodeCell) cell).column())
                .findFirst()
                .orElse(NodeColumn.NAME));
      }
    }
  }
}
