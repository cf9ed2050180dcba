package dev.slurmloom.ui.parts;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.ui.state.Actions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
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
 * A table of tens of thousands of rows. It shows its owner's selection and keeps none of its own:
 * JavaFX's takes seconds to select or deselect so many.
 */
public abstract class LongTableView<T> extends TableView<T> {
  private static final double ROW_HEIGHT = 22;
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private final List<Row> made = new ArrayList<>();
  private int anchor;

  protected LongTableView() {
    getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "long-table", Actions.OWN_CLIPBOARD);
    setFixedCellSize(ROW_HEIGHT);
    setMinSize(0, 0);
    setSelectionModel(null);
    setRowFactory(
        _ -> {
          made.add(new Row());
          return made.getLast();
        });
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
  }

  protected abstract boolean isChosen(T item);

  /** Selects just these. */
  protected abstract void choose(List<T> items);

  protected abstract void toggle(T item);

  /** What a double click does, or Enter, for which there is no column. */
  protected abstract void open(int row, @Nullable TableColumn<T, ?> column);

  /** To be called when {@link #isChosen} has other answers. */
  public final void remark() {
    made.forEach(Row::mark);
  }

  /** Puts the keyboard on the first row that is chosen, and scrolls to it. */
  public final void goToChosen() {
    IntStream.range(0, getItems().size())
        .filter(at -> isChosen(getItems().get(at)))
        .findFirst()
        .ifPresent(at -> focus(at, false));
  }

  private void focus(int row, boolean extending) {
    anchor = extending ? Math.min(anchor, getItems().size() - 1) : row;
    getFocusModel().focus(row);
    if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(row);
    }
  }

  private void moveTo(int row, boolean extending) {
    focus(row, extending);
    choose(List.copyOf(getItems().subList(Math.min(anchor, row), Math.max(anchor, row) + 1)));
  }

  private void toggleAt(int row) {
    focus(row, false);
    toggle(getItems().get(row));
  }

  private void press(KeyEvent key) {
    int last = getItems().size() - 1;
    if (last < 0 || getEditingCell() != null) {
      return;
    }
    int at = Math.clamp(getFocusModel().getFocusedIndex(), 0, last);
    int step = isChosen(getItems().get(at)) ? 1 : 0;
    int page = Math.max(1, (int) (getHeight() / ROW_HEIGHT) - 2);
    IntConsumer go = row -> moveTo(Math.clamp(row, 0, last), key.isShiftDown());
    switch (key.getCode()) {
      case UP -> go.accept(at - step);
      case DOWN -> go.accept(at + step);
      case PAGE_UP -> go.accept(at - page);
      case PAGE_DOWN -> go.accept(at + page);
      case HOME -> go.accept(0);
      case END -> go.accept(last);
      case SPACE -> toggleAt(at);
      case ENTER -> open(at, null);
      case ESCAPE -> choose(List.of());
      default -> {
        if (key.getCode() != KeyCode.A || !key.isShortcutDown()) {
          return;
        }
        choose(List.copyOf(getItems()));
      }
    }
    key.consume();
  }

  private final class Row extends TableRow<T> {
    Row() {
      addEventFilter(MouseEvent.MOUSE_PRESSED, this::pressed);
      setOnMouseClicked(this::clicked);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
      super.updateItem(item, empty);
      mark();
    }

    void mark() {
      pseudoClassStateChanged(CHOSEN, getItem() != null && isChosen(getItem()));
    }

    private boolean isBeingEdited() {
      return getEditingCell() != null && getEditingCell().getRow() == getIndex();
    }

    /** A right click on a selected row keeps the others, for its menu to act on. */
    private void pressed(MouseEvent event) {
      if (isBeingEdited()) {
        return;
      }
      edit(-1, null);
      LongTableView.this.requestFocus();
      if (isEmpty()) {
        return;
      }
      if (event.isShortcutDown()) {
        toggleAt(getIndex());
      } else if (event.getButton() == MouseButton.PRIMARY || !isChosen(getItem())) {
        moveTo(getIndex(), event.isShiftDown());
      }
    }

    private void clicked(MouseEvent event) {
      if (isEmpty()
          || event.getButton() != MouseButton.PRIMARY
          || event.getClickCount() != 2
          || event.isShortcutDown()) {
        return;
      }
      Set<Object> columns = new HashSet<>();
      for (Node hit = event.getPickResult().getIntersectedNode();
          hit != null;
          hit = hit.getParent()) {
        if (hit instanceof TableCell<?, ?> cell) {
          columns.add(cell.getTableColumn());
        }
      }
      open(getIndex(), getColumns().stream().filter(columns::contains).findFirst().orElse(null));
    }
  }
}
