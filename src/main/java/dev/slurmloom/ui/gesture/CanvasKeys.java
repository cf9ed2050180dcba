package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.ArrowDirection;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The arrow keys walk the selection from shape to shape, or from cell to cell; with Shift they
 * extend it, with Alt they move its shapes, and with the shortcut key they pan. Enter steps into a
 * card's nodes, and Esc steps out.
 */
record CanvasKeys(GestureSurface surface, Session session) {
  private static final Map<KeyCode, ArrowDirection> ARROWS =
      Map.of(
          KeyCode.LEFT,
          ArrowDirection.LEFT,
          KeyCode.RIGHT,
          ArrowDirection.RIGHT,
          KeyCode.UP,
          ArrowDirection.UP,
          KeyCode.DOWN,
          ArrowDirection.DOWN);
  private static final double PAN = 80;
  private static final double NUDGE = 10;

  void install() {
    surface
        .pane()
        .addEventHandler(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (!event.isConsumed() && surface.pane().isFocused() && handle(event)) {
                event.consume();
              }
            });
  }

  private boolean handle(KeyEvent event) {
    ArrowDirection direction = ARROWS.get(event.getCode());
    if (direction == null) {
      switch (event.getCode()) {
        case ENTER -> stepIn();
        case ESCAPE -> stepOut();
        default -> {
          return false;
        }
      }
    } else if (event.isShortcutDown()) {
      surface.viewport().pan(-PAN * direction.dx(), -PAN * direction.dy());
    } else if (event.isAltDown()) {
      surface.whenDrawn(() -> nudge(direction));
    } else {
      next(direction).ifPresent(next -> go(next, event.isShiftDown()));
    }
    return true;
  }

  private Selection selection() {
    return session.view().selection();
  }

  private NodeTable nodes() {
    return surface.diagram().content().analysis().cluster().nodes();
  }

  private void go(Selection next, boolean extending) {
    // Taken out first, so that it comes last and the next step starts from it.
    session.view().select(extending ? selection().minus(next).plus(next) : next);
    new SelectionFraming(surface).reveal(next);
  }

  private Optional<Selection> next(ArrowDirection direction) {
    Diagram diagram = surface.diagram();
    Optional<Integer> node =
        last(selection().nodes())
            .map(nodes()::indexOf)
            .filter(index -> index >= 0 && !session.fabric().unplaced().contains(index));
    if (node.isPresent()) {
      return new DiagramLocator(diagram)
          .nodeNextTo(node.get(), direction)
          .map(index -> Selection.ofNodes(List.of(nodes().name(index))));
    }
    return last(selection().units())
        .map(unit -> new DiagramLocator(diagram).unitNextTo(unit, direction))
        .orElseGet(new DiagramLocator(diagram)::firstUnit)
        .map(unit -> Selection.ofUnits(List.of(unit)));
  }

  private void stepIn() {
    last(selection().units())
        .flatMap(session.fabric().topology()::unit)
        .ifPresent(
            unit -> {
              if (!unit.nodes().isEmpty()) {
                go(Selection.ofNodes(List.of(nodes().name(unit.nodes().first()))), false);
              } else if (!unit.children().isEmpty()) {
                session
                    .view()
                    .reveal(
                        Selection.ofUnits(
                            unit.children().stream()
                                .filter(
                                    child -> session.fabric().topology().unit(child).isPresent())
                                .toList()));
              }
            });
  }

  private void stepOut() {
    NodeSet selected = nodes().setOf(selection().nodes());
    session
        .view()
        .select(
            Selection.ofUnits(
                session.fabric().topology().units().stream()
                    .filter(unit -> unit.nodes().intersects(selected))
                    .map(TopologyUnit::name)
                    .toList()));
  }

  private void nudge(ArrowDirection direction) {
    Set<String> units = selection().units();
    if (!units.isEmpty() && session.fabric().topology() instanceof Blocks) {
      session.say(
          "Blocks stand in the file's order. Drag one to change that, or use the inspector.");
    } else if (!units.isEmpty()) {
      double step = Math.ceil(NUDGE / surface.viewport().view().zoom());
      Edit move =
          ShapeMove.move(
              surface.diagram(), units, new Point(step * direction.dx(), step * direction.dy()));
      session.tasks().watch(session.edits().attempt(move, units));
    }
  }

  private static Optional<String> last(Set<String> names) {
    return names.stream().reduce((_, later) -> later);
  }
}
