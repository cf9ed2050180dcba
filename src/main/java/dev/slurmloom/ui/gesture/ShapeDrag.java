package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Shapes that are dragged by their titles. What they are over decides which gesture that is, and
 * each looks different: a shape that follows the pointer, a link, or carried cells.
 */
final class ShapeDrag implements DragGesture {
  private final GestureSurface surface;
  private final Topology topology;
  private final Set<String> units;
  private final Set<String> moving;
  private final boolean wholeIsland;
  private final int nodeCount;
  private final DragGesture placing;
  private final LinkDrag linkingUp;
  private final LinkDrag linkingDown;
  private final NodeDrag carrying;

  ShapeDrag(GestureSurface surface, Session session, Set<String> units, PointerState start) {
    this.surface = surface;
    this.units = units;
    topology = session.fabric().topology();
    moving = surface.diagram().withStackMates(units);
    wholeIsland = start.hit() instanceof DiagramHit.Island;
    placing =
        topology instanceof Blocks
            ? new BlockDrag(surface, session, units, start)
            : new ShapeMove(surface, session, units, start);
    linkingUp = new LinkDrag(surface, session, List.copyOf(units), true);
    linkingDown = new LinkDrag(surface, session, List.copyOf(units), false);
    Cluster cluster = session.snapshot().cluster();
    NodeSet nodes = Selection.ofUnits(units).reach(session.fabric(), cluster);
    nodeCount = nodes.size();
    carrying = new NodeDrag(surface, session, cluster.nodes().names(nodes));
  }

  @Override
  public void moveTo(PointerState pointer) {
    DragGesture meant = meant(pointer);
    Stream.of(placing, linkingUp, linkingDown, carrying)
        .filter(other -> !other.equals(meant))
        .forEach(DragGesture::end);
    meant.moveTo(pointer);
    if (meant instanceof ShapeMove && isOverLeaf(pointer)) {
      surface.hint(
          "Moves only the picture.\nHold Shift to move its %s to %s."
              .formatted(Words.count(nodeCount, "node"), pointer.units().getFirst()),
          false,
          pointer);
    }
  }

  @Override
  public void end() {
    Stream.of(placing, linkingUp, linkingDown, carrying).forEach(DragGesture::end);
  }

  @Override
  public void drop(PointerState pointer) {
    meant(pointer).drop(pointer);
  }

  @Override
  public boolean mayLeavePicture() {
    return true;
  }

  private DragGesture meant(PointerState pointer) {
    if (!pointer.isInPicture(surface) || (pointer.adding() && isOverLeaf(pointer))) {
      return carrying;
    }
    if (!topology.kind().hasLinks() || !isOverOthers(pointer)) {
      return placing;
    }
    return canBeParents(pointer.units()) ? linkingUp : canBeParents(units) ? linkingDown : placing;
  }

  private boolean isOverOthers(PointerState pointer) {
    return !wholeIsland
        && !pointer.units().isEmpty()
        && Collections.disjoint(pointer.units(), moving);
  }

  /** Whether cards are over another leaf, which could take their nodes. */
  private boolean isOverLeaf(PointerState pointer) {
    return isOverOthers(pointer)
        && pointer.units().size() == 1
        && is(pointer.units().getFirst(), TopologyUnit::isLeaf)
        && units.stream().allMatch(name -> is(name, unit -> !unit.nodes().isEmpty()));
  }

  private boolean canBeParents(Collection<String> names) {
    return names.stream().allMatch(name -> is(name, unit -> unit.draft() || !unit.isLeaf()));
  }

  private boolean is(String name, Predicate<TopologyUnit> test) {
    return topology.unit(name).filter(test).isPresent();
  }
}
