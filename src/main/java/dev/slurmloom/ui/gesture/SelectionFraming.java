package dev.slurmloom.ui.gesture;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.DiagramContent;
import dev.slurmloom.ui.state.Selection;
import java.util.Optional;
import java.util.stream.Stream;

/** Brings what is selected into view. */
public record SelectionFraming(GestureSurface surface) {
  /** Cards and their cells can be read from this zoom. */
  private static final double LEGIBLE = 0.7;

  public void reveal(Selection selection) {
    Diagram diagram = surface.diagram();
    double forUnits =
        selection.units().stream()
            .mapToDouble(unit -> LEGIBLE / diagram.scaleOf(unit))
            .max()
            .orElse(0);
    around(selection)
        .ifPresent(
            box ->
                surface.viewport().reveal(box, selection.nodes().isEmpty() ? forUnits : LEGIBLE));
  }

  public void fit(Selection selection) {
    around(selection).ifPresent(surface.viewport()::fit);
  }

  /** Empty for nodes in the tray, which is always in view. */
  Optional<Box> around(Selection selection) {
    Diagram diagram = surface.diagram();
    DiagramContent content = diagram.content();
    NodeSet nodes =
        Selection.ofNodes(selection.nodes())
            .plus(Selection.ofPartitions(selection.partitions()))
            .reach(content.fabric(), content.analysis().cluster());
    Stream<String> ends =
        selection.links().stream().flatMap(link -> Stream.of(link.parent(), link.child()));
    return Stream.of(
            Stream.concat(selection.units().stream(), ends).map(diagram::shapeOf),
            selection.islands().stream().map(new DiagramLocator(diagram)::regionOf),
            Stream.of(around(nodes)))
        .flatMap(boxes -> boxes.flatMap(Optional::stream))
        .reduce(Box::union);
  }

  /** Their cards, unless those are too large to be read whole. */
  private Optional<Box> around(NodeSet nodes) {
    DiagramLocator locator = new DiagramLocator(surface.diagram());
    Size screen = surface.viewport().view().size();
    return locator
        .cardsOf(nodes)
        .flatMap(
            cards ->
                screen.zoomToFit(cards.width(), cards.height()) >= LEGIBLE
                    ? Optional.of(cards)
                    : locator.cellsOf(nodes).map(cells -> cells.grown(40)));
  }
}
