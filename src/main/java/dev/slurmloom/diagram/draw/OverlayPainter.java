package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.LinkLine;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Paints what answers the user: outlines, handles and single links. */
final class OverlayPainter {
  /** The most links to draw singly: more are slow, and cannot be told apart. */
  private static final int MOST_LINKS = 128;

  private static final double HANDLE = 4.5;

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final DiagramOverlay marks;
  private final VisibleArea view;

  OverlayPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
    marks = context.marks();
    view = context.view();
  }

  /** The links of the one unit in focus, and selected links, where a band or a stack hides them. */
  void singleLinks(LinkPainter wires) {
    Set<SwitchLink> links = new LinkedHashSet<>();
    for (String unit : List.of(only(hoveredUnits()), only(marks.selected().units()))) {
      links.addAll(context.diagram().content().links(unit));
    }
    if (marks.selected().links().size() <= MOST_LINKS) {
      links.addAll(marks.selected().links());
    }
    Pen pen = new Pen(palette.accent(), links.size() > 24 ? 1 : 1.5);
    links.stream()
        .filter(context.diagram()::isBundled)
        .limit(MOST_LINKS)
        .forEach(
            link ->
                wires.curve(
                    LinkLine.curve(place(link.parent()), place(link.child()), view.zoom()), pen));
  }

  private Box place(String unit) {
    return view.toScreen(context.diagram().placeOf(unit).orElseThrow());
  }

  private static String only(Collection<String> units) {
    return units.size() == 1 ? units.iterator().next() : "";
  }

  private List<String> hoveredUnits() {
    DiagramHit hovered = marks.hovered();
    return hovered == null ? List.of() : hovered.shapeUnits();
  }

  void outline(UnitFigure figure, Box box) {
    List<String> members = figure.shape().members();
    boolean selected = marks.selected().units().containsAll(members);
    boolean hovered = marks.hovered() != null && members.stream().anyMatch(marks::hovers);
    if (!selected && !hovered) {
      return;
    }
    double radius =
        box.width() < FigurePainter.ROUNDED_WIDTH
            ? 0
            : FigurePainter.radius(view.zoom() * figure.shape().scale()) + 1;
    painter.strokeRounded(
        box.grown(selected ? 1 : 0.5), radius, new Pen(palette.accent(), selected ? 2 : 1));
    boolean inFocus = hovered || marks.selected().units().size() <= 32;
    if (inFocus
        && context.diagram().hasHandle(figure, context.detail())
        && marks.sketch().equals(DragPreview.NONE)) {
      for (boolean upwards : figure.handles()) {
        Point at = view.toScreen(figure.handle(upwards));
        boolean grabbed = new DiagramHit.Handle(members, upwards).equals(marks.hovered());
        Box disc = new Box(at.x(), at.y(), 0, 0).grown(grabbed ? HANDLE + 1.5 : HANDLE);
        painter.fillRounded(disc.grown(1.5), disc.width(), palette.surface());
        painter.fillRounded(disc, disc.width(), palette.accent());
      }
    }
  }
}
