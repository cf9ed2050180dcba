package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.ShapeGroup;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.diagram.scene.ZoomDetail;
import dev.slurmloom.text.Words;
import java.util.List;

/**
 * Paints one frame in layers: islands, links, shapes, marks, badges. It skips what is off screen.
 */
public final class DiagramPainter {
  /** The findings of a shape narrower than this are shown on its pod instead. */
  private static final double BADGED_WIDTH = 18;

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final VisibleArea view;
  private final PodPainter pods;
  private final FigurePainter figures;
  private final LinkPainter wires;
  private final OverlayPainter marks;

  /** Paints on a surface that is already filled with the background. */
  public static void paint(
      Diagram diagram, Painter painter, VisibleArea view, Palette palette, DiagramOverlay marks) {
    new DiagramPainter(new PaintContext(painter, diagram, view, palette, marks)).paint();
  }

  private DiagramPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
    view = context.view();
    CellPainter cells = new CellPainter(context);
    figures = new FigurePainter(context, cells);
    pods = new PodPainter(context, figures, cells);
    wires = new LinkPainter(context);
    marks = new OverlayPainter(context);
  }

  private void paint() {

    List<IslandFigure> islands =
        context.diagram().islands().stream()
            .filter(island -> context.shows(view.toScreen(island.region().box())))
            .toList();
    HeadingPainter headings = new HeadingPainter(context);
    for (IslandFigure island : islands) {
      ground(island.root(), context.islandColour(island.series()), headings.paint(island));
    }
    marks.singleLinks(wires);
    wires.captionBands();
    islands.forEach(island -> shapes(island.root()));
    islands.stream()
        .filter(island -> hasOwnBadges(island, view))
        .forEach(island -> badges(island.root()));
    new DragPreviewPainter(context).paint(figures);
  }

  /** Otherwise they stand in its heading: it is one card, or too small. */
  static boolean hasOwnBadges(IslandFigure island, VisibleArea view) {
    return island.heading() == null
        || (!island.root().children().isEmpty()
            && view.toScreen(island.root().group().box()).width() >= BADGED_WIDTH);
  }

  private void ground(PodFigure pod, int colour, int under) {
    ShapeGroup group = pod.group();
    Box box = view.toScreen(group.box());
    if (!context.shows(box.grown(30 * view.zoom())) || context.detail().collapses(group)) {
      return;
    }
    int floor = group.span() > 0 ? frame(pod, box, colour, under) : wires.paint(pod, colour, under);
    for (PodFigure child : pod.children()) {
      if (!child.children().isEmpty() || !child.routes().wires().isEmpty()) {
        ground(child, colour, floor);
      }
    }
  }

  /** The frame round the blocks that make up one larger block size. */
  private int frame(PodFigure pod, Box box, int colour, int under) {
    int fill = Palette.mix(colour, under, 0.06);
    Pen edge = new Pen(Palette.mix(colour, under, 0.35), 1);
    painter.panel(box, box.width() < 160 ? 0 : 8, fill, edge);
    ShapeGroup group = pod.group();
    double margin = group.spacing().margin() * view.zoom();
    double height = group.spacing().caption(group.span()) * view.zoom() + margin;
    if (height >= ZoomDetail.LINE + 1) {
      TextStyle type = TextStyle.regular(Math.min(16, height * 0.4));
      String size = Words.number((long) group.span() * context.diagram().content().blockSize());
      String label = type.firstFitting(box.width() - 2 * margin, "block size " + size, size);
      painter.label(
          label, box.x() + margin + 1, box.y() + height / 2 + 0.5, type, palette.ink(colour));
    }
    return fill;
  }

  private void shapes(PodFigure pod) {
    Box box = view.toScreen(pod.group().box());
    if (!context.shows(box)) {
      return;
    }
    if (context.detail().collapses(pod.group())) {
      pods.paint(pod);
      return;
    }
    for (UnitFigure head : pod.heads()) {
      Box place = view.toScreen(head.box());
      if (context.shows(place) && !context.marks().dragged().contains(head.shape().name())) {
        figures.paint(head, view);
        marks.outline(head, place);
      }
    }
    pod.children().forEach(this::shapes);
  }

  private void badges(PodFigure pod) {
    Box box = view.toScreen(pod.group().box());
    if (pod.badge().isEmpty() || !context.shows(box) || box.width() < BADGED_WIDTH) {
      return;
    }
    boolean collapsed = context.detail().collapses(pod.group());
    FindingBadge rolledUp = collapsed ? pod.badge() : FindingBadge.NONE;
    for (PodFigure child : collapsed ? List.<PodFigure>of() : pod.children()) {
      if (child.group().box().width() * view.zoom() < BADGED_WIDTH) {
        rolledUp = rolledUp.and(child.badge());
      }
      badges(child);
    }
    for (UnitFigure head : collapsed ? List.<UnitFigure>of() : pod.heads()) {
      Box place = view.toScreen(head.box());
      double size =
          view.zoom() * head.shape().scale() < 0.6 ? FindingBadge.SMALL : FindingBadge.SIZE;
      head.badge().paint(painter, palette, place.right(), place.y() - 2, size);
    }
    rolledUp.paint(painter, palette, box.right(), box.y() - 2, FindingBadge.SMALL);
  }
}
