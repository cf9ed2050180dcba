package dev.slurmloom.ui.gesture;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.design.notes.Position;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.state.Session;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Moves shapes about the picture. None of Slurm's files changes. */
final class ShapeMove implements DragGesture {
  /** Within this many pixels, a shape lines up with another. */
  private static final double SNAP = 6;

  private final GestureSurface surface;
  private final Session session;
  private final Set<String> units;
  private final PointerState start;
  private final SnapGuides guides;

  ShapeMove(GestureSurface surface, Session session, Set<String> units, PointerState start) {
    this.surface = surface;
    this.session = session;
    this.units = surface.diagram().withStackMates(units);
    this.start = start;
    guides = new SnapGuides(surface.diagram().layout(), this.units);
  }

  @Override
  public void moveTo(PointerState pointer) {
    surface.dismissHint();
    surface.sketch(new DragPreview.Moving(units, shift(pointer)), null);
  }

  @Override
  public void drop(PointerState pointer) {
    Diagram diagram = surface.diagram();
    Map<String, Point> shifts = new HashMap<>();
    Point by = shift(pointer);
    Optional<String> covered = covered(pointer);
    if (covered.isPresent()) {
      // Pushed aside, it would hang below the dropped card as if it were its child.
      Box from = diagram.shapeOf(units.iterator().next()).orElseThrow();
      Box to = diagram.shapeOf(covered.get()).orElseThrow();
      by = new Point(to.x() - from.x(), to.y() - from.y());
      shifts.put(covered.get(), new Point(-by.x(), -by.y()));
    }
    for (String unit : units) {
      shifts.put(unit, by);
    }
    if (!by.equals(new Point(0, 0))) {
      // Until the new layout comes, or the shapes would flick back to where they were.
      surface.holdUntilDrawn(
          new DragPreview.Moving(units, by), () -> session.apply(move(diagram, shifts)));
    }
  }

  /** The card of the same island that a lone card is over, and so changes places with. */
  private Optional<String> covered(PointerState pointer) {
    if (units.size() != 1 || pointer.units().size() != 1) {
      return Optional.empty();
    }
    Fabric fabric = surface.diagram().content().fabric();
    Optional<String> island = fabric.islandOf(units.iterator().next()).map(Island::name);
    return Optional.of(pointer.units().getFirst())
        .filter(other -> !units.contains(other))
        .filter(other -> fabric.islandOf(other).map(Island::name).equals(island));
  }

  static Edit move(Diagram diagram, Set<String> units, Point by) {
    return move(
        diagram,
        diagram.withStackMates(units).stream().collect(Collectors.toMap(unit -> unit, _ -> by)));
  }

  /**
   * Pins the moved shapes, and records where the others are, so that the design reopens as it looks
   * now.
   */
  private static Edit move(Diagram diagram, Map<String, Point> shifts) {
    String topology = diagram.content().fabric().topology().name();
    Map<String, Position> pins = new HashMap<>();
    Map<String, Position> places = new HashMap<>();
    for (Shape shape : diagram.layout().shapes()) {
      Point by = shifts.get(shape.name());
      if (by != null) {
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
    return guides.snap(pointer.shiftSince(start), SNAP / surface.viewport().view().zoom());
  }
}
