package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves shapes about. Cards that are dropped on another leaf hand it their nodes instead. */
final class ShapeDrag implements DragGesture {
  /** Within this many pixels, a shape lines up with another. */
  private static final double SNAP = 6;

  private final GestureSurface surface;
  private final Session session;
  private final Set<String> units;
  private final PointerState start;
  private final SnapGuides guides;
  private @Nullable NodeDrag handover;

  ShapeDrag(GestureSurface surface, Session session, Set<String> units, PointerState start) {
    this.surface = surface;
    this.session = session;
    this.units = surface.diagram().withStackMates(units);
    this.start = start;
    guides = new SnapGuides(surface.diagram().layout(), this.units);
  }

  @Override
  public void moveTo(PointerState pointer) {
    if (handsOver(pointer)) {
      handover().moveTo(pointer);
      return;
    }
    end();
    surface.dismissHint();
    surface.sketch(new DragPreview.Moving(units, shift(pointer)), null);
  }

  @Override
  public void end() {
    if (handover != null) {
      handover.end();
    }
  }

  @Override
  public void drop(PointerState pointer) {
    if (handsOver(pointer)) {
      handover().drop(pointer);
    } else if (!shift(pointer).equals(new Point(0, 0))) {
      DragPreview landed = new DragPreview.Moving(units, shift(pointer));
      // Until the new layout comes, or the shapes would flick back to where they were.
      surface.holdUntilDrawn(
          landed, () -> session.apply(move(surface.diagram(), units, shift(pointer))));
    }
  }

  /**
   * Pins the moved shapes, and records where the others are, so that the design reopens as it looks
   * now.
   */
  static Edit move(Diagram diagram, Set<String> units, Point by) {
    String topology = diagram.content().fabric().topology().name();
    Set<String> moving = diagram.withStackMates(units);
    Map<String, Position> pins = new HashMap<>();
    Map<String, Position> places = new HashMap<>();
    for (Shape shape : diagram.layout().shapes()) {
      if (moving.contains(shape.name())) {
        shape
            .members()
            .forEach(member -> pins.put(member, corner(shape.box().moved(by.x(), by.y()))));
      } else if (!diagram.layout().input().pins().containsKey(shape.name())) {
        places.put(shape.name(), corner(shape.box()));
      }
    }
    return TopologyEdits.pin(topology, pins)
        .then(
            Edit.ofNotes(
                "", notes -> notes.withTopology(topology, noted -> noted.withPlaces(places))));
  }

  private static Position corner(Box box) {
    return new Position((int) Math.rint(box.x()), (int) Math.rint(box.y()));
  }

  private Point shift(PointerState pointer) {
    Point by =
        new Point(pointer.world().x() - start.world().x(), pointer.world().y() - start.world().y());
    return guides.snap(by, SNAP / surface.viewport().view().zoom());
  }

  private boolean handsOver(PointerState pointer) {
    Topology topology = session.fabric().topology();
    List<String> over = pointer.units();
    return over.size() == 1
        && !units.contains(over.getFirst())
        && !(start.hit() instanceof DiagramHit.Island)
        && topology.unit(over.getFirst()).filter(unit -> unit.children().isEmpty()).isPresent()
        && units.stream()
            .allMatch(
                name -> topology.unit(name).filter(unit -> !unit.nodes().isEmpty()).isPresent());
  }

  private NodeDrag handover() {
    if (handover == null) {
      Cluster cluster = session.snapshot().cluster();
      handover =
          new NodeDrag(
              surface,
              session,
              cluster.nodes().names(Selection.ofUnits(units).reach(session.fabric(), cluster)));
    }
    return handover;
  }
}
