package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.NodeTarget;
import dev.slurmloom.ui.state.Session;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;

/** Cells or tray chips, carried to a unit, to a position in a ring or torus, or to the tray. */
final class NodeDrag implements Drag {
  private final Board board;
  private final Session session;
  private final Forecast forecast;
  private final List<String> nodes;

  NodeDrag(Board board, Session session, Collection<String> nodes) {
    this.board = board;
    this.session = session;
    this.nodes = List.copyOf(nodes);
    forecast = new Forecast(board, session);
  }

  @Override
  public void moveTo(Pointer pointer) {
    DragPreview carrying = new DragPreview.Carrying(nodes.size(), pointer.world());
    Optional<Edit> elsewhere = elsewhere(pointer);
    if (elsewhere.isPresent()) {
      forecast.stop();
      board.sketch(carrying, null);
      board.hint(elsewhere.get().name(), false, pointer);
      return;
    }
    Optional<String> holder = holder(pointer);
    if (holder.isPresent()) {
      DiagramHit target = new DiagramHit.Units(List.of(holder.get()));
      Edit move = move(holder.get(), pointer);
      Fabric before = session.fabric();
      NodeTable table = session.snapshot().cluster().nodes();
      forecast.show(
          move.name(),
          move,
          after ->
              Forecast.under(holder.get(), before).apply(after) + displaced(table, before, after),
          pointer,
          _ -> board.sketch(carrying, target));
      return;
    }
    forecast.stop();
    board.sketch(carrying, null);
    String count = nodes.size() == 1 ? nodes.getFirst() : Words.count(nodes.size(), "node");
    String noun = session.fabric().topology().unitKind().leafNoun();
    board.hint(
        unplaces(pointer)
            ? "Take " + count + " out of the topology"
            : "Drop " + count + " on a " + noun,
        false,
        pointer);
  }

  @Override
  public void end() {
    forecast.stop();
    session.view().nodeTargets().forEach(NodeTarget::leave);
  }

  @Override
  public void drop(Pointer pointer) {
    Optional<Edit> elsewhere = elsewhere(pointer);
    end();
    if (elsewhere.isPresent()) {
      session.apply(elsewhere.get());
    } else if (unplaces(pointer)) {
      session.apply(TopologyEdits.unplaceNodes(session.view().topology(), nodes));
    } else {
      holder(pointer).map(holder -> move(holder, pointer)).ifPresent(session::apply);
    }
  }

  /** What a drop on another pane would do. */
  private Optional<Edit> elsewhere(Pointer pointer) {
    Point2D point = board.pane().localToScene(pointer.screen().x(), pointer.screen().y());
    return session.view().nodeTargets().stream()
        .flatMap(target -> target.over(point, nodes, pointer.adding()).stream())
        .findFirst();
  }

  private Edit move(String holder, Pointer pointer) {
    OptionalInt position =
        new DiagramLocator(board.diagram())
            .positionAt(holder, pointer.world(), board.viewport().view());
    return position.isPresent()
        ? TopologyEdits.moveNodes(session.fabric().topology(), nodes, holder, position.getAsInt())
        : TopologyEdits.moveNodes(session.view().topology(), nodes, holder);
  }

  /** A node from the tray that is dropped on another in a torus sends that one to the tray. */
  private static String displaced(NodeTable table, Fabric before, Fabric after) {
    NodeSet out = after.unplaced().minus(before.unplaced()).intersect(table.all());
    return out.isEmpty() ? "" : "\nTakes " + Words.hosts(table.names(out)) + " out of the topology";
  }

  /** A switch above others counts too, so that the user is told why it will not do. */
  private Optional<String> holder(Pointer pointer) {
    return pointer.units().stream()
        .filter(unit -> session.fabric().topology().unit(unit).isPresent())
        .findFirst();
  }

  private boolean unplaces(Pointer pointer) {
    return pointer.hit() instanceof DiagramHit.LeftOut
        && !session
            .fabric()
            .unplaced()
            .containsAll(session.snapshot().cluster().nodes().setOf(nodes));
  }
}
