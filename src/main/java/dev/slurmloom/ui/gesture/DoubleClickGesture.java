package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import javafx.scene.control.MenuItem;

/** A double-click adds a switch on empty canvas, renames a shape, and zooms to an island. */
record DoubleClickGesture(GestureSurface surface, Session session, Actions actions) {
  void at(PointerState pointer) {
    Point at = pointer.screen();
    switch (pointer.hit()) {
      case DiagramHit.Units units
          when units.names().size() == 1
              && surface.diagram().isLegible(units.names().getFirst(), surface.viewport().view()) ->
          actions.menuItems("rename").forEach(MenuItem::fire);
      case DiagramHit.Units units ->
          new DiagramLocator(surface.diagram())
              .podOf(units.names().getFirst())
              .ifPresent(surface.viewport()::fit);
      case DiagramHit.Island island when island.onHeading() ->
          new DiagramLocator(surface.diagram())
              .regionOf(island.name())
              .ifPresent(surface.viewport()::fit);
      case DiagramHit.Island _ -> NewUnitField.open(surface, session, pointer);
      case null -> {
        if (surface.viewport().view().screen().contains(at.x(), at.y())) {
          NewUnitField.open(surface, session, pointer);
        }
      }
      default -> {}
    }
  }
}
