package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.partitions.PartitionOverview.PartitionRow;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.NodeDropTarget;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * One row for each partition. Nodes join one by being dropped on its row, or by the tick that
 * selected nodes bring up.
 */
final class PartitionTable extends TableView<PartitionRow> implements NodeDropTarget {
  private static final double ROW_HEIGHT = 24;
  private static final double ROOMY = 960;
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private final Session session;
  private final StringProperty current;
  private final PartitionCommands commands;
  private final TableColumn<PartitionRow, PartitionRow> ticks = new TableColumn<>("Has");
  private final List<TableColumn<PartitionRow, ?>> ofState = new ArrayList<>();
  private final TableColumn<PartitionRow, ?> families;
  private final TableColumn<PartitionRow, ?> islands;
  private Runnable onOpen = () -> {};

  /** While set, a change of row leaves the window's selection alone. */
  private boolean quiet;

  PartitionTable(Session session, StringProperty current, PartitionCommands commands) {
    this.session = session;
    this.current = current;
    this.commands = commands;
    setId("partition-table");
    setAccessibleText("Partitions");
    getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    setFixedCellSize(ROW_HEIGHT);
    setMinSize(0, 0);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    addColumns();
    families = getColumns().get(3);
    islands = getColumns().get(4);
    // The Matrix has the families too, so they make way for the figures of a state.
    families
        .visibleProperty()
        .bind(ofState.getFirst().visibleProperty().not().or(widthProperty().greaterThan(ROOMY)));
    setRowFactory(_ -> row());
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (_, row) -> {
              if (row != null) {
                current.set(row.name());
                if (!quiet) {
                  lightUp(row);
                }
              }
            });
    current.subscribe((_, _) -> selectCurrent());
    commands
        .selectedNodes()
        .subscribe(
            nodes -> {
              ticks.setVisible(!nodes.isEmpty());
              refresh();
            });
    ContextMenu menu = new ContextMenu();
    setOnContextMenuRequested(
        event -> {
          menu.getItems().setAll(commands.items());
          menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    // A right click must keep the selected nodes, which its menu offers to add.
    addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> quiet = event.getButton() != MouseButton.PRIMARY || event.isPopupTrigger());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          quiet = false;
          if (event.getCode() == KeyCode.ENTER) {
            onOpen.run();
          }
        });
    session.view().nodeTargets().add(this);
  }

  /** What a double click or Enter does. */
  void setOnOpen(Runnable work) {
    onOpen = work;
  }

  /** With every row in view. */
  double fullHeight() {
    return (getItems().size() + 1) * ROW_HEIGHT + 6;
  }

  void show(PartitionOverview overview) {
    setPlaceholder(
        Labels.muted(
            overview.snapshot().cluster().hasSlurmConf()
                ? "No partitions yet. Make one with New."
                : "Partitions are defined in slurm.conf, and this design has none."));
    ofState.forEach(column -> column.setVisible(overview.snapshot().state() != null));
    islands.setVisible(overview.rows().stream().anyMatch(row -> !row.islands().isEmpty()));
    getColumns().get(1).setMinWidth(overview.nameWidth());
    String kept = current.get();
    quiet = true;
    getItems().setAll(overview.rows());
    sort();
    current.set(kept);
    selectCurrent();
  }

  private void selectCurrent() {
    boolean before = quiet;
    quiet = true;
    getItems().stream()
        .filter(row -> row.name().equals(current.get()))
        .findFirst()
        .filter(row -> !row.equals(getSelectionModel().getSelectedItem()))
        .ifPresent(getSelectionModel()::select);
    quiet = before;
  }

  private void lightUp(PartitionRow row) {
    session.view().select(Selection.ofPartitions(List.of(row.name())));
  }

  private void addColumns() {
    ticks.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    ticks.setCellFactory(_ -> new MembershipCell(commands));
    ticks.setSortable(false);
    ticks.setMinWidth(42);
    ticks.setMaxWidth(42);
    getColumns().add(ticks);
    text("Partition", 110, PartitionRow::title);
    getColumns().get(1).getStyleClass().add("names");
    column(
        "Nodes",
        135,
        row ->
            Words.number(row.nodes().size()) + (row.hosts().isEmpty() ? "" : "  ·  " + row.hosts()),
        PartitionRow::hosts,
        Comparator.comparingInt(row -> row.nodes().size()));
    list("Families", 110, PartitionRow::families, "family");
    list("Islands", 80, PartitionRow::islands, "island");
    keepWhole();
    column(
        "Largest -N",
        90,
        row -> Words.number(row.largestJob()),
        row -> "The most nodes that one job can get: " + row.largestJob(),
        Comparator.comparingInt(PartitionRow::largestJob));
    keepWhole();
    left("In service", 85, "once the running jobs have ended", ClusterNow.Largest::inService);
    left("Now", 55, "at once, with --exclusive", ClusterNow.Largest::now);
    text("Memory default", 142, row -> row.plan().label());
    keepWhole();
    text("Sharing", 90, PartitionRow::sharing);
  }

  /** For a column of figures, which say nothing once they are cut. */
  private void keepWhole() {
    TableColumn<PartitionRow, ?> column = getColumns().getLast();
    column.setMinWidth(column.getPrefWidth());
    column.setMaxWidth(column.getPrefWidth() * 1.2);
  }

  private void left(
      String title, double width, String when, ToIntFunction<ClusterNow.Largest> figure) {
    ToIntFunction<PartitionRow> size = row -> row.left().map(figure::applyAsInt).orElse(0);
    column(
        title,
        width,
        row -> Words.number(size.applyAsInt(row)),
        _ -> "The most nodes that one job can get " + when,
        Comparator.comparingInt(size));
    keepWhole();
    ofState.add(getColumns().getLast());
  }

  private void text(String title, double width, Function<PartitionRow, String> text) {
    column(title, width, text, text, Comparator.comparing(text));
  }

  private void list(
      String title, double width, Function<PartitionRow, List<String>> items, String noun) {
    column(
        title,
        width,
        items.andThen(all -> all.size() > 1 ? Words.count(all.size(), noun) : String.join("", all)),
        items.andThen(all -> all.stream().limit(20).collect(Collectors.joining("\n"))),
        Comparator.comparingInt(row -> items.apply(row).size()));
  }

  private void column(
      String title,
      double width,
      Function<PartitionRow, String> text,
      Function<PartitionRow, String> whole,
      Comparator<PartitionRow> order) {
    TableColumn<PartitionRow, PartitionRow> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setComparator(order);
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(
        _ ->
            new TableCell<>() {
              @Override
              protected void updateItem(@Nullable PartitionRow row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : text.apply(row));
                setTooltip(
                    row == null || whole.apply(row).isEmpty()
                        ? null
                        : new Tooltip(whole.apply(row)));
              }
            });
    getColumns().add(column);
  }

  private TableRow<PartitionRow> row() {
    TableRow<PartitionRow> row = new TableRow<>();
    row.setOnContextMenuRequested(
        _ -> {
          if (!row.isEmpty()) {
            current.set(row.getItem().name());
          }
        });
    row.setOnMouseClicked(
        event -> {
          if (!row.isEmpty() && event.getButton() == MouseButton.PRIMARY) {
            lightUp(row.getItem());
            if (event.getClickCount() == 2) {
              onOpen.run();
            }
          }
        });
    return row;
  }

  @Override
  public Optional<Edit> over(Point2D point, List<String> nodes, boolean removing) {
    leave();
    if (getScene() == null || !localToScene(getLayoutBounds()).contains(point)) {
      return Optional.empty();
    }
    Optional<IndexedCell<?>> target =
        rows()
            .filter(
                row ->
                    row.isVisible()
                        && !row.isEmpty()
                        && row.localToScene(row.getLayoutBounds()).contains(point))
            .findFirst();
    target.ifPresent(row -> row.pseudoClassStateChanged(TARGET, true));
    return target
        .map(row -> getItems().get(row.getIndex()).name())
        .map(
            name ->
                removing
                    ? PartitionEdits.removeNodes(name, nodes)
                    : PartitionEdits.addNodes(name, nodes));
  }

  @Override
  public void leave() {
    rows().forEach(row -> row.pseudoClassStateChanged(TARGET, false));
  }

  private Stream<IndexedCell<?>> rows() {
    return lookupAll(".table-row-cell").stream().map(node -> (IndexedCell<?>) node);
  }
}
