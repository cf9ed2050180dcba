package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.NodeDropTarget;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.geometry.Point2D;

/** Nodes, carried to a unit, to a position in a ring or torus, to the tray or to a partition. */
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
    if (nodes.isEmpty()) {
      surface.sketch(DragPreview.NONE, null);
      surface.hint("There are no nodes under it to drop here", true, pointer);
      return;
    }
    DragPreview carrying = new DragPreview.Carrying(nodes.size(), pointer.world());
    Optional<Edit> outside = outside(pointer);
    if (outside.isPresent()) {
      preview.show(
          outside.get().name(),
          outside.get(),
          _ -> "",
          pointer,
          _ -> surface.sketch(carrying, null));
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
                  + displaced(table, before, after, pointer),
          pointer,
          _ -> surface.sketch(carrying, target));
      return;
    }
    preview.stop();
    surface.sketch(carrying, null);
    String noun = session.fabric().topology().unitKind().leafNoun();
    surface.hint("Drop " + count() + " on a " + noun + " or a partition", false, pointer);
  }

  @Override
  public void end() {
    preview.stop();
    session.view().nodeTargets().forEach(NodeDropTarget::leave);
  }

  @Override
  public void drop(PointerState pointer) {
    if (nodes.isEmpty()) {
      return;
    }
    Optional<Edit> edit =
        outside(pointer).or(() -> holder(pointer).map(holder -> move(holder, pointer)));
    end();
    Consumer<Snapshot> notice = EffectNotice.of(session);
    Consumer<Snapshot> then =
        pointer.isInPicture(surface)
            ? notice.andThen(_ -> session.view().select(Selection.ofNodes(nodes)))
            : notice;
    edit.ifPresent(dropped -> session.apply(dropped, then));
  }

  @Override
  public boolean mayLeavePicture() {
    return true;
  }

  private String count() {
    return nodes.size() == 1 ? nodes.getFirst() : Words.count(nodes.size(), "node");
  }

  /** What a drop on the tray or on another pane would do. */
  private Optional<Edit> outside(PointerState pointer) {
    Point at = pointer.screen();
    if (surface.pane().getLayoutBounds().contains(at.x(), at.y())) {
      session.view().nodeTargets().forEach(NodeDropTarget::leave);
      return unplaces(pointer)
          ? Optional.of(
              TopologyEdits.unplaceNodes(session.view().topology(), nodes)
                  .named("Take " + count() + " out of the topology"))
          : Optional.empty();
    }
    Point2D point = surface.pane().localToScene(at.x(), at.y());
    // Each is asked, so that one that the pointer has left takes its mark off.
    List<Edit> offered =
        session.view().nodeTargets().stream()
            .flatMap(target -> target.over(point, nodes, pointer.adding()).stream())
            .toList();
    return offered.stream().findFirst();
  }

  private Edit move(String holder, PointerState pointer) {
    OptionalInt position =
        new DiagramLocator(surface.diagram())
            .positionAt(holder, pointer.world(), surface.viewport().view());
    return position.isPresent()
        ? TopologyEdits.moveNodes(session.fabric().topology(), nodes, holder, position.getAsInt())
        : TopologyEdits.moveNodes(session.view().topology(), nodes, holder);
  }

  /** A drop on a node of a torus sends that one to where the dropped one was, or to the tray. */
  private String displaced(NodeTable table, Fabric before, Fabric after, PointerState pointer) {
    NodeSet out = after.unplaced().minus(before.unplaced()).intersect(table.all());
    if (!out.isEmpty()) {
      return "\nTakes " + Words.hosts(table.names(out)) + " out of the topology";
    }
    return before.topology().kind().hasFixedSize()
            && pointer.hit() instanceof DiagramHit.Node(int node, _)
        ? nodes.size() == 1
            ? "\nChanges places with " + table.name(node)
            : "\nThey change places with the nodes there"
        : "";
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
