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
import dev.slurmloom.ui.state.NodeDropTarget;
import dev.slurmloom.ui.state.Session;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;

/** Cells or tray chips, carried to a unit, to a position in a ring or torus, or to the tray. */
final class NodeDrag implements DragGesture {
  private final GestureSurface surface;
  private final Session session;
  private final DropPreview preview;
  private final List<String> nodes;

  NodeDrag(GestureSurface surface, Session session, Collection<String> nodes) {
    this.surface = surface;
    this.session = session;
    this.nodes = List.copyOf(nodes);
    preview = new DropPreview(surface, session);
  }

  @Override
  public void moveTo(PointerState pointer) {
    DragPreview carrying = new DragPreview.Carrying(nodes.size(), pointer.world());
    Optional<Edit> elsewhere = elsewhere(pointer);
    if (elsewhere.isPresent()) {
      preview.stop();
      surface.sketch(carrying, null);
      surface.hint(elsewhere.get().name(), false, pointer);
      return;
    }
    Optional<String> holder = holder(pointer);
    if (holder.isPresent()) {
      DiagramHit target = new DiagramHit.Units(List.of(holder.get()));
      Edit move = move(holder.get(), pointer);
      Fabric before = session.fabric();
      NodeTable table = session.snapshot().cluster().nodes();
      preview.show(
          move.name(),
          move,
          after ->
              DropPreview.under(holder.get(), before).apply(after)
                  + displaced(table, before, after),
          pointer,
          _ -> surface.sketch(carrying, target));
      return;
    }
    preview.stop();
    surface.sketch(carrying, null);
    String count = nodes.size() == 1 ? nodes.getFirst() : Words.count(nodes.size(), "node");
    String noun = session.fabric().topology().unitKind().leafNoun();
    surface.hint(
        unplaces(pointer)
            ? "Take " + count + " out of the topology"
            : "Drop " + count + " on a " + noun,
        false,
        pointer);
  }

  @Override
  public void end() {
    preview.stop();
    session.view().nodeTargets().forEach(NodeDropTarget::leave);
  }

  @Override
  public void drop(PointerState pointer) {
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
  private Optional<Edit> elsewhere(PointerState pointer) {
    Point2D point = surface.pane().localToScene(pointer.screen().x(), pointer.screen().y());
    return session.view().nodeTargets().stream()
        .flatMap(target -> target.over(point, nodes, pointer.adding()).stream())
        .findFirst();
  }

  private Edit move(String holder, PointerState pointer) {
    OptionalInt position =
        new DiagramLocator(surface.diagram())
            .positionAt(holder, pointer.world(), surface.viewport().view());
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
  private Optional<String> holder(PointerState pointer) {
    return pointer.units().stream()
        .filter(unit -> session.fabric().topology().unit(unit).isPresent())
        .findFirst();
  }

  private boolean unplaces(PointerState pointer) {
    return pointer.hit() instanceof DiagramHit.LeftOut
        && !session
            .fabric()
            .unplaced()
            .containsAll(session.snapshot().cluster().nodes().setOf(nodes));
  }
}
