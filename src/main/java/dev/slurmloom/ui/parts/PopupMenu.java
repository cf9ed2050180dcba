package dev.slurmloom.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A context menu that is made when it is asked for, by mouse or by keyboard. */
public final class PopupMenu {
  private PopupMenu() {}

  /**
   * @param anchor the screen bounds of what has the keyboard, if that is in view
   */
  public static void install(
      Node owner, Supplier<Optional<Bounds>> anchor, Supplier<List<MenuItem>> items) {
    ContextMenu menu = new ContextMenu();
    Consumer<Point2D> show =
        at -> {
          menu.hide();
          menu.getItems().setAll(items.get());
          menu.show(owner.getScene().getWindow(), at.getX(), at.getY());
        };
    Supplier<Point2D> atKeyboard =
        () ->
            anchor
                .get()
                .map(box -> new Point2D(box.getMinX() + 16, box.getMaxY()))
                .orElseGet(() -> owner.localToScreen(16, 16));
    owner.setOnContextMenuRequested(
        event -> {
          show.accept(
              event.isKeyboardTrigger()
                  ? atKeyboard.get()
                  : new Point2D(event.getScreenX(), event.getScreenY()));
          event.consume();
        });
    owner.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.CONTEXT_MENU
              || (event.getCode() == KeyCode.F10 && event.isShiftDown())) {
            show.accept(atKeyboard.get());
            event.consume();
          }
        });
    owner.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> menu.hide());
  }

  public static void install(ListView<?> list, Supplier<List<MenuItem>> items) {
    install(
        list,
        () ->
            Optional.ofNullable(list.lookup(".list-cell:selected"))
                .map(cell -> cell.localToScreen(cell.getLayoutBounds())),
        items);
  }

  public static MenuItem item(String label, Runnable work) {
    MenuItem item = new MenuItem(label);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> work.run());
    return item;
  }

  public static MenuItem item(String label, boolean enabled, Runnable work) {
    MenuItem item = item(label, work);
    item.setDisable(!enabled);
    return item;
  }
}
