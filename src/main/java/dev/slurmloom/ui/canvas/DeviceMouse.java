package dev.slurmloom.ui.canvas;

import dev.slurmloom.diagram.device.DeviceHit;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.ui.gesture.EdgeScroll;
import dev.slurmloom.ui.gesture.Viewport;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Clicks, marquees and panning on a picture of devices. Other drags are the view's own. */
final class DeviceMouse {
  /** A press that moves less than this many pixels is a click. */
  private static final double SLACK = 4;

  private final DeviceCanvas canvas;
  private final Session session;
  private final DeviceGestures gestures;
  private final EdgeScroll edgeScroll;
  private @Nullable DevicePointer pressed;
  private @Nullable DeviceDrag drag;
  private boolean spaceHeld;

  DeviceMouse(DeviceCanvas canvas, Session session, DeviceGestures gestures) {
    this.canvas = canvas;
    this.session = session;
    this.gestures = gestures;
    edgeScroll =
        new EdgeScroll(
            canvas, canvas.viewport(), at -> moveTo(canvas.pointerAt(at.x(), at.y(), false)));
  }

  void install() {
    canvas.addEventHandler(
        MouseEvent.MOUSE_MOVED,
        event -> {
          DevicePointer pointer = pointer(event);
          canvas.hover(spaceHeld ? null : pointer.hit(), pointer.screen());
        });
    canvas.addEventHandler(
        MouseEvent.MOUSE_EXITED,
        event -> {
          if (drag == null) {
            canvas.hover(null, pointer(event).screen());
          }
        });
    canvas.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    canvas.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> dragTo(pointer(event)));
    canvas.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
    canvas.addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          Selection meant = selectionAt(canvas.pointerAt(event.getX(), event.getY(), false));
          if (!event.isKeyboardTrigger()
              && (meant.isEmpty() || !meant.minus(session.view().selection()).isEmpty())) {
            session.view().select(meant);
          }
        });
    canvas.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && drag != null) {
            finish();
            event.consume();
          } else if (event.getCode() == KeyCode.SPACE && canvas.isFocused()) {
            holdSpace(true);
          }
        });
    canvas.addEventHandler(
        KeyEvent.KEY_RELEASED, event -> holdSpace(spaceHeld && event.getCode() != KeyCode.SPACE));
    canvas.focusedProperty().subscribe(() -> holdSpace(false));
  }

  private DevicePointer pointer(MouseEvent event) {
    return canvas.pointerAt(
        event.getX(), event.getY(), event.isShiftDown() || event.isShortcutDown());
  }

  private void holdSpace(boolean held) {
    spaceHeld = held;
    canvas.setCursor(held ? Cursor.OPEN_HAND : null);
  }

  private void press(MouseEvent event) {
    finish();
    canvas.requestFocus();
    DevicePointer start = pointer(event);
    Viewport viewport = canvas.viewport();
    Optional<Minimap> minimap = canvas.minimapAt(event.getX(), event.getY());
    if (event.getButton() == MouseButton.MIDDLE || spaceHeld) {
      drag =
          pointer -> {
            Point held = viewport.view().toScreen(start.world());
            viewport.pan(pointer.screen().x() - held.x(), pointer.screen().y() - held.y());
            return DeviceDrag.Preview.NONE;
          };
    } else if (event.getButton() == MouseButton.PRIMARY && minimap.isPresent()) {
      drag =
          pointer -> {
            viewport.centreOn(minimap.get().toWorld(pointer.screen().x(), pointer.screen().y()));
            return DeviceDrag.Preview.NONE;
          };
      moveTo(start);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      pressed = start;
    }
  }

  private void dragTo(DevicePointer pointer) {
    DevicePointer start = pressed;
    if (drag == null
        && start != null
        && start.screen().distance(pointer.screen().x(), pointer.screen().y()) > SLACK) {
      drag =
          Optional.of(start)
              .filter(from -> !from.adding())
              .flatMap(from -> gestures.drag(canvas.picture(), from))
              .orElseGet(() -> new DeviceMarquee(canvas.picture(), session, start));
    }
    if (drag != null && start != null) {
      edgeScroll.follow(pointer.screen());
    }
    moveTo(pointer);
  }

  private void moveTo(DevicePointer pointer) {
    if (drag != null) {
      canvas.preview(drag.moveTo(pointer), pointer.screen());
    }
  }

  private void release(MouseEvent event) {
    DeviceDrag ended = drag;
    DevicePointer start = pressed;
    finish();
    ViewState state = session.view();
    if (ended != null) {
      ended.drop(pointer(event));
    } else if (start != null && event.getClickCount() == 2 && !start.adding()) {
      Optional.ofNullable(start.hit())
          .map(DeviceHit::box)
          .filter(box -> box.area() > 0)
          .ifPresentOrElse(canvas.viewport()::fit, canvas.viewport()::fitAll);
    } else if (start != null) {
      state.select(
          start.adding() ? state.selection().toggled(selectionAt(start)) : selectionAt(start));
    }
  }

  private Selection selectionAt(DevicePointer pointer) {
    DeviceHit hit = pointer.hit();
    return hit == null
        ? Selection.NONE
        : Selection.ofDevices(hit.devices(), session.snapshot().cluster())
            .plus(Selection.ofCables(hit.cables()));
  }

  private void finish() {
    drag = null;
    pressed = null;
    edgeScroll.stop();
    canvas.preview(DeviceDrag.Preview.NONE, new Point(0, 0));
  }
}
