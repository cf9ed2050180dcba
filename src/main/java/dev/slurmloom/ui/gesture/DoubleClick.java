package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.Session;
import javafx.scene.control.MenuItem;

/** A double-click adds a switch on empty canvas, renames a shape, and zooms to an island. */
record DoubleClick(Board board, Session session, Actions actions) {
  void at(Pointer pointer) {
    Point at = pointer.screen();
    switch (pointer.hit()) {
      case DiagramHit.Units units
          when units.names().size() == 1
              && board.diagram().isLegible(units.names().getFirst(), board.viewport().view()) ->
          actions.menuItems("rename").forEach(MenuItem::fire);
      case DiagramHit.Units units ->
          new DiagramLocator(board.diagram())
              .podOf(units.names().getFirst())
              .ifPresent(board.viewport()::fit);
      case DiagramHit.Island island when island.onHeading() ->
          new DiagramLocator(board.diagram())
              .regionOf(island.name())
              .ifPresent(board.viewport()::fit);
      case DiagramHit.Island _ -> NameField.open(board, session, pointer);
      case null -> {
        if (board.viewport().view().screen().contains(at.x(), at.y())) {
          NameField.open(board, session, pointer);
        }
      }
      default -> {}
    }
  }
}
