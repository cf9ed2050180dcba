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
final class Marquee implements Drag {
  private static final int MOST_OUTLINED = 200;

  private final Board board;
  private final ViewState state;
  private final Pointer start;

  Marquee(Board board, ViewState state, Pointer start) {
    this.board = board;
    this.state = state;
    this.start = start;
  }

  @Override
  public void moveTo(Pointer pointer) {
    Selection caught = caught(pointer);
    board.sketch(
        new DragPreview.Marquee(area(pointer)),
        caught.units().size() > MOST_OUTLINED
            ? null
            : new DiagramHit.Units(List.copyOf(caught.units())));
    String noun = board.diagram().content().fabric().topology().kind().unitNoun();
    String count =
        caught.nodes().isEmpty()
            ? Words.count(caught.units().size(), noun)
            : Words.count(caught.nodes().size(), "node");
    board.hint(caught.isEmpty() ? "" : count, false, pointer);
  }

  @Override
  public void drop(Pointer pointer) {
    state.select(start.adding() ? state.selection().plus(caught(pointer)) : caught(pointer));
  }

  private Selection caught(Pointer pointer) {
    Diagram diagram = board.diagram();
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

  private Box area(Pointer pointer) {
    return Box.between(start.world(), pointer.world());
  }
}
