package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.BlockEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives blocks another place in the file's order, which is the only place that a block has. One
 * that is dropped on another changes places with it; anywhere else, it goes beside the nearest.
 */
final class BlockDrag implements DragGesture {
  private final GestureSurface surface;
  private final Session session;
  private final Set<String> blocks;
  private final PointerState start;
  private final DropPreview preview;

  BlockDrag(GestureSurface surface, Session session, Set<String> blocks, PointerState start) {
    this.surface = surface;
    this.session = session;
    this.blocks = blocks;
    this.start = start;
    preview = new DropPreview(surface, session);
  }

  @Override
  public void moveTo(PointerState pointer) {
    DragPreview ghost = new DragPreview.Moving(blocks, pointer.shiftSince(start));
    Optional<String> neighbour = neighbour(pointer);
    if (neighbour.isEmpty()) {
      preview.stop();
      surface.sketch(ghost, null);
      surface.hint("Drop on or beside another block to change the order", false, pointer);
      return;
    }
    Edit reorder = reorder(neighbour.get(), pointer);
    DiagramHit target = new DiagramHit.Units(List.of(neighbour.get()));
    preview.show(
        reorder.name(), reorder, BlockDrag::order, pointer, _ -> surface.sketch(ghost, target));
  }

  @Override
  public void end() {
    preview.stop();
  }

  @Override
  public void drop(PointerState pointer) {
    neighbour(pointer).map(block -> reorder(block, pointer)).ifPresent(session::apply);
  }

  private static String order(Fabric after) {
    return "New order: " + Words.brief(Hostlist.foldInOrder(written(after).toList()));
  }

  private static Stream<String> written(Fabric fabric) {
    return fabric.topology().units().stream().filter(unit -> !unit.draft()).map(TopologyUnit::name);
  }

  /** Empty while the pointer is nearest to where the dragged blocks stand. */
  private Optional<String> neighbour(PointerState pointer) {
    Point at = pointer.world();
    return written(surface.diagram().content().fabric())
        .min(
            Comparator.comparingDouble(
                block -> {
                  Box box = box(block);
                  return at.distance(
                      Math.clamp(at.x(), box.x(), box.right()),
                      Math.clamp(at.y(), box.y(), box.bottom()));
                }))
        .filter(block -> !blocks.contains(block));
  }

  private Edit reorder(String neighbour, PointerState pointer) {
    Point at = pointer.world();
    Box box = box(neighbour);
    String topology = session.view().topology();
    if (blocks.size() == 1 && box.contains(at.x(), at.y())) {
      return BlockEdits.swap(topology, blocks.iterator().next(), neighbour);
    }
    boolean after = at.y() > box.bottom() || (at.y() >= box.y() && at.x() > box.centreX());
    return BlockEdits.moveBeside(topology, blocks, neighbour, after);
  }

  private Box box(String block) {
    return surface.diagram().shapeOf(block).orElseThrow();
  }
}
