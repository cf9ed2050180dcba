package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;

/**
 * A rectangle dragged from empty canvas selects the shapes that it touches; from a cell, the nodes.
 */
final class MarqueeDrag implements DragGesture {
  private static final int MOST_OUTLINED = 200;

  private final GestureSurface surface;
  private final ViewState state;
  private final PointerState start;

  MarqueeDrag(GestureSurface surface, ViewState state, PointerState start) {
    this.surface = surface;
    this.state = state;
    this.start = start;
  }

  @Override
  public void moveTo(PointerState pointer) {
    Selection caught = caught(pointer);
    surface.sketch(
        new DragPreview.Marquee(area(pointer)),
        caught.units().size() > MOST_OUTLINED
            ? null
            : new DiagramHit.Units(List.copyOf(caught.units())));
    String noun = surface.diagram().content().fabric().topology().kind().unitNoun();
    String count =
        caught.nodes().isEmpty()
            ? Words.count(caught.units().size(), noun)
            : Words.count(caught.nodes().size(), "node");
    surface.hint(caught.isEmpty() ? "" : count, false, pointer);
  }

  @Override
  public void drop(PointerState pointer) {
    state.select(start.adding() ? state.selection().plus(caught(pointer)) : caught(pointer));
  }

  private Selection caught(PointerState pointer) {
    Diagram diagram = surface.diagram();
    return start.hit() instanceof DiagramHit.Node
        ? Selection.ofNodes(
            diagram
                .content()
                .analysis()
                .cluster()
                .nodes()
                .names(new DiagramLocator(diagram).nodesIn(area(pointer))))
        : Selection.ofUnits(new DiagramLocator(diagram).unitsIn(area(pointer)));
  }

  private Box area(PointerState pointer) {
    return Box.between(start.world(), pointer.world());
  }
}
