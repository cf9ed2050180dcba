package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;

/** A click selects what it is on; with Shift it adds that, or takes it out again. */
record ClickGesture(GestureSurface surface, ViewState state) {
  void at(PointerState pointer) {
    Selection meant = meant(pointer);
    state.select(pointer.adding() ? state.selection().toggled(meant) : meant);
  }

  /** Selects what is under the pointer, unless it is part of the selection already. */
  void include(PointerState pointer) {
    state.select(including(pointer));
  }

  /** The selection if what is under the pointer is part of it, and else that alone. */
  Selection including(PointerState pointer) {
    Selection meant = meant(pointer);
    return meant.isEmpty() || !meant.minus(state.selection()).isEmpty() ? meant : state.selection();
  }

  private Selection meant(PointerState pointer) {
    DiagramContent content = surface.diagram().content();
    NodeTable nodes = content.analysis().cluster().nodes();
    return switch (pointer.hit()) {
      case null -> Selection.NONE;
      case DiagramHit.Units units -> Selection.ofUnits(units.names());
      case DiagramHit.Handle handle -> Selection.ofUnits(handle.names());
      case DiagramHit.Node node -> Selection.ofNodes(List.of(nodes.name(node.node())));
      case DiagramHit.UnknownName unknown -> Selection.ofNodes(List.of(unknown.name()));
      case DiagramHit.Missing missing -> Selection.ofLinks(content.linksTo(missing.name()));
      case DiagramHit.Links links -> Selection.ofLinks(links.links());
      case DiagramHit.Island island ->
          island.onHeading() ? Selection.ofIslands(List.of(island.name())) : Selection.NONE;
      case DiagramHit.LeftOut leftOut -> Selection.ofNodes(nodes.names(leftOut.nodes()));
      case DiagramHit.Category category -> Selection.ofNodes(nodes.names(category.nodes()));
    };
  }
}
