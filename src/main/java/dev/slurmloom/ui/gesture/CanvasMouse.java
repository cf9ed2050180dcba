package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.diagram.draw.Minimap;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** Decides which gesture a press begins, and feeds it until the release. */
final class CanvasMouse {
  /** A press that moves less than this many pixels is a click. */
  private static final double SLACK = 4;

  private final GestureSurface surface;
  private final Session session;
  private final ClickGesture click;
  private final DoubleClickGesture doubleClick;
  private final EdgeScroll edgeScroll;
  private @Nullable PointerState pressed;
  private @Nullable DragGesture drag;
  private boolean spaceHeld;

  /** What the drag last showed, so that a drop does that and nothing else. */
  private @Nullable PointerState shown;

  CanvasMouse(GestureSurface surface, Session session, Actions actions) {
    this.surface = surface;
    this.session = session;
    click = new ClickGesture(surface, session.view());
    doubleClick = new DoubleClickGesture(surface, session, actions);
    edgeScroll =
        new EdgeScroll(
            surface.pane(),
            surface.viewport(),
            at ->
                moveTo(PointerState.at(surface, at.x(), at.y(), shown != null && shown.adding())));
  }

  void install() {
    Pane pane = surface.pane();
    pane.addEventHandler(MouseEvent.MOUSE_MOVED, event -> hover(PointerState.of(surface, event)));
    pane.addEventHandler(
        MouseEvent.MOUSE_EXITED,
        event -> {
          if (drag == null) {
            surface.hover(null, PointerState.of(surface, event));
          }
        });
    pane.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
    pane.addEventHandler(
        MouseEvent.MOUSE_DRAGGED, event -> dragTo(PointerState.of(surface, event)));
    pane.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
    pane.addEventHandler(KeyEvent.ANY, this::modify);
    pane.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && drag != null) {
            finish();
            event.consume();
          } else if (event.getCode() == KeyCode.SPACE && pane.isFocused()) {
            holdSpace(true);
          }
        });
    pane.addEventHandler(
        KeyEvent.KEY_RELEASED,
        event -> {
          if (event.getCode() == KeyCode.SPACE) {
            holdSpace(false);
          }
        });
    pane.focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                holdSpace(false);
              }
            });
  }

  /** Shift changes what a drop does, even while the pointer rests. */
  private void modify(KeyEvent event) {
    if (shown != null && event.getCode() == KeyCode.SHIFT) {
      Point at = shown.screen();
      moveTo(
          PointerState.at(
              surface, at.x(), at.y(), event.getEventType().equals(KeyEvent.KEY_PRESSED)));
    }
  }

  private void holdSpace(boolean held) {
    spaceHeld = held;
    if (drag == null) {
      surface.pane().setCursor(held ? Cursor.OPEN_HAND : null);
    }
  }

  private void hover(PointerState pointer) {
    surface.hover(spaceHeld ? null : pointer.hit(), pointer);
    surface
        .pane()
        .setCursor(
            spaceHeld
                ? Cursor.OPEN_HAND
                : switch (pointer.hit()) {
                  case DiagramHit.Handle _ -> Cursor.CROSSHAIR;
                  case DiagramHit.LeftOut _ -> Cursor.OPEN_HAND;
                  case DiagramHit.Category _ -> Cursor.HAND;
                  case null, default -> null;
                });
  }

  private void press(MouseEvent event) {
    finish();
    surface.pane().requestFocus();
    PointerState pointer = PointerState.of(surface, event);
    Optional<Minimap> minimap =
        Minimap.of(surface.diagram(), surface.viewport().view())
            .filter(map -> map.frame().contains(event.getX(), event.getY()));
    if (event.getButton() == MouseButton.MIDDLE || spaceHeld) {
      drag = new PanDrag(surface.viewport(), pointer);
      surface.pane().setCursor(Cursor.CLOSED_HAND);
    } else if (event.getButton() == MouseButton.PRIMARY && minimap.isPresent()) {
      drag = new MinimapDrag(surface.viewport(), minimap.get());
      drag.moveTo(pointer);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      pressed = pointer;
    }
  }

  private void dragTo(PointerState pointer) {
    PointerState start = pressed;
    if (drag == null
        && start != null
        && start.screen().distance(pointer.screen().x(), pointer.screen().y()) > SLACK) {
      drag = begin(start);
    }
    if (drag != null && start != null) {
      if (drag.mayLeavePicture()) {
        edgeScroll.followInside(pointer.screen());
      } else {
        edgeScroll.follow(pointer.screen());
      }
    }
    moveTo(pointer);
  }

  private void moveTo(PointerState pointer) {
    if (drag != null) {
      shown = pointer;
      drag.moveTo(pointer);
    }
  }

  private DragGesture begin(PointerState start) {
    ViewState state = session.view();
    boolean onCell =
        start.hit() instanceof DiagramHit.Node || start.hit() instanceof DiagramHit.UnknownName;
    if (onCell && start.adding()) {
      return new MarqueeDrag(surface, state, start);
    }
    return switch (start.hit()) {
      case DiagramHit.Handle handle -> new LinkDrag(surface, session, handle);
      case DiagramHit.Node _,
          DiagramHit.UnknownName _,
          DiagramHit.LeftOut _,
          DiagramHit.Category _ -> {
        // They are not selected yet, or the outline would unfold under the drag.
        Set<String> nodes = click.including(start).nodes();
        yield nodes.isEmpty()
            ? new MarqueeDrag(surface, state, start)
            : new NodeDrag(surface, session, nodes);
      }
      case DiagramHit.Units _ -> {
        click.include(start);
        yield new ShapeDrag(surface, session, state.selection().units(), start);
      }
      case DiagramHit.Island island
          when island.onHeading() && !(session.fabric().topology() instanceof Blocks) ->
          new ShapeDrag(surface, session, Set.copyOf(island.units()), start);
      case null, default -> new MarqueeDrag(surface, state, start);
    };
  }

  private void release(MouseEvent event) {
    PointerState pointer = PointerState.of(surface, event);
    DragGesture ended = drag;
    PointerState start = pressed;
    PointerState last = shown;
    finish();
    hover(pointer);
    if (ended != null) {
      ended.drop(last == null ? pointer : last);
    } else if (start != null && event.getClickCount() == 2 && !start.adding()) {
      doubleClick.at(start);
    } else if (start != null) {
      click.at(start);
    }
  }

  private void finish() {
    if (drag != null) {
      drag.end();
    }
    drag = null;
    pressed = null;
    shown = null;
    edgeScroll.stop();
    surface.sketch(DragPreview.NONE, null);
    surface.dismissHint();
  }
}
