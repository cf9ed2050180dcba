package dev.slurmloom.ui.partitions;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.partitions.PartitionOverview.PartitionRow;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/**
 * Partitions against node families. Partitions are the rows, since a site may have fifty of them
 * and few families. A click on a cell adds the family to the partition, or takes it out.
 */
final class PartitionMatrix extends TableView<PartitionRow> {
  private static final int MOST_FAMILIES = 60;
  private static final PseudoClass WHOLE = PseudoClass.getPseudoClass("whole");
  private static final PseudoClass PART = PseudoClass.getPseudoClass("part");

  /** The nodes of one column, without FUTURE ones. */
  private record FamilyColumn(String label, String varies, NodeSet nodes) {}

  private final Session session;
  private final StringProperty current;
  private final DoubleProperty scrolled = new SimpleDoubleProperty();
  private final TableColumn<PartitionRow, String> names =
      textColumn("Partition", 150, PartitionRow::name);
  private List<FamilyColumn> families = List.of();
  private PartitionOverview overview;

  PartitionMatrix(Session session, StringProperty current, PartitionOverview overview) {
    this.session = session;
    this.current = current;
    this.overview = overview;
    setId("partition-matrix");
    setAccessibleText("Partitions and node families");
    getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "matrix");
    setMinSize(0, 0);
    getSelectionModel().setCellSelectionEnabled(true);
    names.getStyleClass().add("names");
    getFocusModel()
        .focusedCellProperty()
        .subscribe((_, _) -> Platform.runLater(this::uncoverFocus));
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          TablePosition<?, ?> at = getFocusModel().getFocusedCell();
          if ((event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER)
              && at.getRow() >= 0
              && at.getTableColumn() != null) {
            activate(getItems().get(at.getRow()), at.getTableColumn());
            event.consume();
          }
        });
  }

  /**
   * Holds the names still while the families scroll under them. The rows have no fixed size for
   * this, since JavaFX would then drop the cells of a column that has scrolled away.
   */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    sidewaysBar().ifPresent(bar -> scrolled.bind(bar.valueProperty()));
    lookupAll(".column-header.names").forEach(this::holdStill);
  }

  private void holdStill(Node node) {
    node.translateXProperty().bind(scrolled);
    node.setViewOrder(-1);
  }

  private Optional<ScrollBar> sidewaysBar() {
    return lookupAll(".scroll-bar").stream()
        .map(ScrollBar.class::cast)
        .filter(bar -> bar.getOrientation() == Orientation.HORIZONTAL)
        .findFirst();
  }

  /** The arrow keys would otherwise take the focus under the names. */
  private void uncoverFocus() {
    int column = getFocusModel().getFocusedCell().getColumn();
    if (column > 0) {
      double left =
          getColumns().stream().limit(column).skip(1).mapToDouble(TableColumn::getWidth).sum();
      sidewaysBar().ifPresent(bar -> bar.setValue(Math.min(bar.getValue(), left)));
    }
  }

  void show(PartitionOverview fresh) {
    if (getColumns().isEmpty() || fresh.nameWidth() != overview.nameWidth()) {
      names.setPrefWidth(fresh.nameWidth());
    }
    overview = fresh;
    TablePosition<?, ?> focused = getFocusModel().getFocusedCell();
    int row = focused.getRow();
    int column = focused.getColumn();
    List<FamilyColumn> now = columnsOf(fresh.snapshot().cluster().nodes());
    if (!now.equals(families) || getColumns().isEmpty()) {
      families = now;
      getColumns().clear();
      getColumns().add(names);
      now.forEach(family -> getColumns().add(familyColumn(family)));
      getColumns().add(textColumn("Shares nodes with", 320, each -> sharers(each.nodes(), each)));
    }
    getItems().setAll(fresh.rows());
    if (row >= 0 && row < getItems().size() && column >= 0 && column < getColumns().size()) {
      getSelectionModel().clearAndSelect(row, getColumns().get(column));
    }
  }

  /** Largest first. Families past the limit share a column. */
  private static List<FamilyColumn> columnsOf(NodeTable nodes) {
    List<FamilyColumn> all =
        nodes.families().stream()
            .map(
                each ->
                    new FamilyColumn(
                        each.label(), each.varies(), each.nodes().intersect(nodes.present())))
            .filter(each -> !each.nodes.isEmpty())
            .sorted(Comparator.comparingInt(each -> -each.nodes.size()))
            .toList();
    if (all.size() <= MOST_FAMILIES) {
      return all;
    }
    List<FamilyColumn> rest = all.subList(MOST_FAMILIES, all.size());
    return Stream.concat(
            all.stream().limit(MOST_FAMILIES),
            Stream.of(
                new FamilyColumn(
                    "The smallest · " + rest.size() + " families",
                    "",
                    NodeSet.unionOf(rest.stream().map(FamilyColumn::nodes).toList()))))
        .toList();
  }

  private TableColumn<PartitionRow, String> textColumn(
      String title, double width, Function<PartitionRow, String> text) {
    TableColumn<PartitionRow, String> column = plainColumn(title, width);
    column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
    column.setCellFactory(
        _ ->
            new MatrixCell<>() {
              @Override
              protected void updateItem(@Nullable String item, boolean empty) {
                super.updateItem(item, empty);
                if (column.equals(names)) {
                  holdStill(this);
                }
                setText(item);
                setTooltip(item == null || item.isEmpty() ? null : new Tooltip(item));
              }
            });
    return column;
  }

  private TableColumn<PartitionRow, PartitionRow> familyColumn(FamilyColumn family) {
    String[] lines = family.label.split(" · ", 3);
    int widest = Arrays.stream(lines).mapToInt(String::length).max().orElse(0);
    TableColumn<PartitionRow, PartitionRow> column =
        plainColumn(
            "",
            Math.clamp(
                widest * 6L + 12, 44 + 14 * String.valueOf(family.nodes.size()).length(), 136));
    Label heading = Labels.styled(String.join("\n", lines), "family");
    Labels.hint(
        heading, (family.label + "\n" + describe(family.nodes) + "\n" + family.varies).strip());
    heading.setOnMouseClicked(
        _ -> session.view().select(Selection.ofNodes(nodes().names(family.nodes))));
    column.setGraphic(heading);
    column.setUserData(family);
    column.getStyleClass().add("family-cell");
    column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
    column.setCellFactory(_ -> new FamilyCell(family));
    return column;
  }

  private static <T> TableColumn<PartitionRow, T> plainColumn(String title, double width) {
    TableColumn<PartitionRow, T> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    return column;
  }

  private class MatrixCell<T> extends TableCell<PartitionRow, T> {
    MatrixCell() {
      setOnMouseClicked(
          event -> {
            // The second click of a double click would only undo the first.
            if (!isEmpty()
                && event.getButton() == MouseButton.PRIMARY
                && event.getClickCount() == 1) {
              activate(getItems().get(getIndex()), getTableColumn());
            }
          });
    }
  }

  private final class FamilyCell extends MatrixCell<PartitionRow> {
    private final FamilyColumn family;

    FamilyCell(FamilyColumn family) {
      this.family = family;
      setOnMouseEntered(_ -> setTooltip(isEmpty() ? null : new Tooltip(explanation(getItem()))));
    }

    @Override
    protected void updateItem(@Nullable PartitionRow row, boolean empty) {
      super.updateItem(row, empty);
      int held = row == null ? 0 : row.nodes().countShared(family.nodes);
      boolean whole = held == family.nodes.size();
      pseudoClassStateChanged(WHOLE, whole);
      pseudoClassStateChanged(PART, held > 0 && !whole);
      setText(held == 0 ? null : whole ? "✓ " + held : held + " of " + family.nodes.size());
      setTooltip(null);
    }

    private String explanation(PartitionRow row) {
      NodeSet lacking = family.nodes.minus(row.nodes());
      String others = sharers(family.nodes, row);
      return (lacking.isEmpty()
              ? "Click to take " + describe(family.nodes) + " out of " + row.name()
              : "Click to add " + describe(lacking) + " to " + row.name())
          + (others.isEmpty() ? "" : "\nOther partitions of this family: " + others);
    }
  }

  private void activate(PartitionRow row, TableColumn<?, ?> column) {
    current.set(row.name());
    session.view().select(Selection.ofPartitions(List.of(row.name())));
    if (column.getUserData() instanceof FamilyColumn family) {
      NodeSet lacking = family.nodes.minus(row.nodes());
      session.apply(
          lacking.isEmpty()
              ? PartitionEdits.removeNodes(row.name(), nodes().names(family.nodes))
              : PartitionEdits.addNodes(row.name(), nodes().names(lacking)));
    }
  }

  /** The other partitions that have some of these nodes, with how many, most first. */
  private String sharers(NodeSet nodes, PartitionRow except) {
    return Words.firstFew(
        overview.rows().stream()
            .filter(row -> !row.name().equals(except.name()) && row.nodes().intersects(nodes))
            .sorted(Comparator.comparingInt(row -> -row.nodes().countShared(nodes)))
            .map(row -> row.name() + " (" + Words.number(row.nodes().countShared(nodes)) + ")")
            .toList(),
        4);
  }

  private String describe(NodeSet some) {
    return Words.brief(nodes().fold(some)) + " (" + Words.count(some.size(), "node") + ")";
  }

  private NodeTable nodes() {
    return overview.snapshot().cluster().nodes();
  }
}
