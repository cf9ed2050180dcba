package dev.slurmloom.ui.cables;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.ui.parts.LongTableView;
import dev.slurmloom.ui.state.Session;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.util.converter.DefaultStringConverter;
import org.jspecify.annotations.Nullable;

/** The table of cables. A double click edits a cell. Its owner sorts the rows. */
final class CableTableView extends LongTableView<CableRow> {
  private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");

  private final Map<CableColumn, TableColumn<CableRow, String>> columns =
      new EnumMap<>(CableColumn.class);

  private final CableScope scope;

  CableTableView(Session session, CableScope scope, Runnable sortAgain) {
    this.scope = scope;
    setId("cable-table");
    setAccessibleText("Cables");
    setEditable(true);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    setSortPolicy(_ -> true);
    for (CableColumn kind : CableColumn.values()) {
      TableColumn<CableRow, String> column = new TableColumn<>(kind.heading);
      column.setId("cables-" + kind.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      column.setUserData(kind);
      column.setPrefWidth(kind.width);
      column.setReorderable(false);
      column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(kind.of(cell.getValue())));
      column.setCellFactory(_ -> new CableCell(kind));
      column.sortTypeProperty().subscribe((_, _) -> sortAgain.run());
      column.setEditable(kind.edit().isPresent());
      kind.edit().ifPresent(edit -> column.setOnEditCommit(event -> commit(session, event, edit)));
      columns.put(kind, column);
      getColumns().add(column);
    }
    getSortOrder().addListener((InvalidationListener) _ -> sortAgain.run());
  }

  private static void commit(
      Session session,
      TableColumn.CellEditEvent<CableRow, String> event,
      BiFunction<CableRow, String, Edit> edit) {
    CableRow row = event.getRowValue();
    String typed = event.getNewValue().strip();
    if (!typed.equals(event.getOldValue())) {
      session.apply(
          Edit.planned("Change the cable " + row.cable(), _ -> List.of(edit.apply(row, typed))),
          _ -> session.view().selectCableOnLine(row.cable().line()));
    }
  }

  /** Keeps the order that the user has chosen, which a new list of items would clear. */
  void show(List<CableRow> rows) {
    if (!rows.equals(getItems())) {
      getItems().setAll(rows);
    }
  }

  List<CableRow> chosenRows() {
    return getItems().stream().filter(this::isChosen).toList();
  }

  @Override
  protected boolean isChosen(CableRow row) {
    return scope.chosen().contains(row.cable());
  }

  @Override
  protected void choose(List<CableRow> rows) {
    scope.choose(rows);
    remark();
  }

  @Override
  protected void toggle(CableRow row) {
    choose(getItems().stream().filter(each -> isChosen(each) != each.equals(row)).toList());
  }

  @Override
  protected void open(int row, @Nullable TableColumn<CableRow, ?> column) {
    edit(row, column == null ? columns.get(CableColumn.TO_PORT) : column);
  }

  void showColumn(CableColumn kind, boolean shown) {
    Objects.requireNonNull(columns.get(kind)).setVisible(shown);
  }

  List<CableColumn> shownColumns() {
    return getVisibleLeafColumns().stream()
        .map(column -> (CableColumn) column.getUserData())
        .toList();
  }

  Optional<Comparator<CableRow>> order() {
    return getSortOrder().stream()
        .map(
            column -> {
              Comparator<CableRow> order = ((CableColumn) column.getUserData()).order();
              return column.getSortType() == TableColumn.SortType.ASCENDING
                  ? order
                  : order.reversed();
            })
        .reduce(Comparator::thenComparing);
  }

  private static final class CableCell extends TextFieldTableCell<CableRow, String> {
    private final CableColumn kind;

    CableCell(CableColumn kind) {
      super(new DefaultStringConverter());
      this.kind = kind;
      setOnMouseEntered(_ -> setTooltip(isTextTruncated() ? new Tooltip(getText()) : null));
    }

    @Override
    public void updateItem(@Nullable String text, boolean empty) {
      super.updateItem(text, empty);
      List<CableRow> rows = getTableView().getItems();
      CableRow row =
          empty || getIndex() < 0 || getIndex() >= rows.size() ? null : rows.get(getIndex());
      setEditable(row != null && row.planned());
      pseudoClassStateChanged(DIFFERS, row != null && row.differs() && kind == CableColumn.IN_DUMP);
    }
  }
}
