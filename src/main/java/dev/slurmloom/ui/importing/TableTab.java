package dev.slurmloom.ui.importing;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.importing.format.NoHostPlacedException;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** A tab with a read-only table, and the number of its rows in the title. */
final class TableTab<T> extends Tab {
  private static final int SCROLL_BAR = 12;

  private final String title;
  private final Label placeholder;
  private final TableView<T> table = new TableView<>();
  private final List<Function<T, String>> texts = new ArrayList<>();

  TableTab(String id, String title, String whenEmpty) {
    super(title);
    this.title = title;
    setId(id + "-tab");
    table.setId(id);
    table.setAccessibleText(title);
    placeholder = Labels.muted(whenEmpty);
    placeholder.setVisible(false);
    table.setPlaceholder(placeholder);
    table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);

    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    MenuItem copy =
        PopupMenu.item("Copy", () -> copy(table.getSelectionModel().getSelectedItems()));
    MenuItem copyAll = PopupMenu.item("Copy all", () -> copy(table.getItems()));
    table.setContextMenu(new ContextMenu(copy, copyAll));
    table.setOnKeyPressed(
        event -> {
          if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
            copy.fire();
          }
        });
    setContent(table);
  }

  /** The tabs of a dialog. */
  static TabPane tabs(Tab... tabs) {
    TabPane pane = new TabPane(tabs);
    pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    pane.getStyleClass().add(Styles.DENSE);
    return pane;
  }

  /** If an import placed no host at all, brings the table of what was set aside to the front. */
  static void showRefusal(TableTab<ImportRemark> setAside, RuntimeException refusal) {
    setAside.clear();
    if (refusal instanceof NoHostPlacedException none) {
      setAside.show(none.remarks());
      setAside.getTabPane().getSelectionModel().select(setAside);
    }
  }

  static TableTab<ImportRemark> ofRemarks() {
    return new TableTab<ImportRemark>("set-aside", "Set aside", "Nothing was set aside.")
        .column("Device", 27, ImportRemark::subject)
        .column("Why", 28, remark -> remark.kind().label())
        .column("Switch and port", 45, ImportRemark::place);
  }

  /** Adds a column that takes a percentage of the width. */
  TableTab<T> column(String heading, int percent, Function<T, String> text) {
    TableColumn<T, String> column = new TableColumn<>(heading);
    column
        .prefWidthProperty()
        .bind(table.widthProperty().subtract(SCROLL_BAR).multiply(percent / 100.0));
    column.setReorderable(false);
    column.setComparator(NaturalOrder::compare);
    column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
    column.setCellFactory(_ -> new TextCell<>());
    table.getColumns().add(column);
    texts.add(text);
    return this;
  }

  void show(List<T> rows) {
    show(rows, rows.size());
  }

  /** For rows that each stand for several things. */
  void show(List<T> rows, int count) {
    placeholder.setVisible(true);
    table.getItems().setAll(rows);
    table.sort();
    setText(rows.isEmpty() ? title : title + " (" + Words.number(count) + ")");
  }

  /** For when there is no result, which is not the same as a result with no rows. */
  void clear() {
    show(List.of());
    placeholder.setVisible(false);
  }

  void onSelected(Consumer<T> action) {
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe((_, row) -> Optional.ofNullable(row).ifPresent(action));
  }

  private void copy(List<T> rows) {
    Labels.copy(
        rows.stream()
            .map(
                row ->
                    texts.stream().map(text -> text.apply(row)).collect(Collectors.joining("\t")))
            .collect(Collectors.joining("\n")));
  }

  /** The tooltip has what the column has no room for. */
  private static final class TextCell<T> extends TableCell<T, String> {
    private static final int LONGEST = 1_500;

    private final Tooltip whole = new Tooltip();

    @Override
    protected void updateItem(@Nullable String item, boolean empty) {
      super.updateItem(item, empty);
      String text = empty || item == null ? "" : item;
      setText(text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text);
      whole.setText(getText());
      setTooltip(text.length() > 16 ? whole : null);
    }
  }
}
