package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;

/** The context menu, for what is under the pointer or, from the keyboard, for the selection. */
public final class CanvasMenu {
  private final GestureSurface surface;
  private final Session session;
  private final Actions actions;
  private final ContextMenu menu = new ContextMenu();

  CanvasMenu(GestureSurface surface, Session session, Actions actions) {
    this.surface = surface;
    this.session = session;
    this.actions = actions;
  }

  void install() {
    Pane pane = surface.pane();
    pane.addEventHandler(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (event.isKeyboardTrigger()) {
            showAtSelection();
          } else {
            PointerState pointer = PointerState.at(surface, event.getX(), event.getY(), false);
            new ClickGesture(surface, session.view()).include(pointer);
            show(pointer.screen());
          }
          event.consume();
        });
    pane.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.CONTEXT_MENU
              || (event.getCode() == KeyCode.F10 && event.isShiftDown())) {
            showAtSelection();
            event.consume();
          }
        });
    pane.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> menu.hide());
  }

  private void showAtSelection() {
    VisibleArea view = surface.viewport().view();
    Box box =
        new SelectionFraming(surface)
            .around(session.view().selection())
            .map(view::toScreen)
            .filter(on -> view.screen().contains(on.centreX(), on.centreY()))
            .orElse(view.screen());
    show(new Point(box.centreX(), box.centreY()));
  }

  private void show(Point at) {
    surface.dismissHint();
    menu.hide();
    menu.getItems().setAll(actions.menuItems(ids(session.view().selection())));
    Point2D screen = surface.pane().localToScreen(at.x(), at.y());
    menu.show(surface.pane(), screen.getX(), screen.getY());
  }

  /** The actions to offer on a selection, which the outline offers too. */
  public static String[] ids(Selection selection) {
    if (!selection.units().isEmpty()) {
      return groups(
          "add-parent link-to link-like-siblings unlink move-to add-nodes more-like-these"
              + " add-partition add-to-partition remove-from-partition try-on-selection",
          "copy paste rename duplicate delete",
          "mark-down restore-all",
          "select-nodes fit-selection show-in-source");
    }
    if (!selection.nodes().isEmpty()) {
      return groups(
          "move-to unplace more-like-these add-partition add-to-partition "
              + "remove-from-partition try-on-selection",
          "copy paste rename duplicate delete",
          "fit-selection show-in-source");
    }
    if (!selection.links().isEmpty()) {
      return groups("unlink", "fit-selection show-in-source");
    }
    if (!selection.islands().isEmpty()) {
      return groups(
          "add-partition add-to-partition remove-from-partition",
          "copy",
          "select-nodes fit-selection show-in-source");
    }
    return groups(
        "add-switch add-nodes add-partition paste",
        "select-all select-left-out",
        "arrange fit-all restore-all");
  }

  /** Each group holds ids with blanks between them. A separator is put between the groups. */
  private static String[] groups(String... groups) {
    return String.join(" - ", groups).split(" ");
  }
}
