package dev.slurmloom.diagram;

import dev.slurmloom.cluster.Words;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Group;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.Type;
import java.util.List;

/**
 * Paints one frame in layers: islands, links, shapes, marks, badges. It skips what is off screen.
 */
final class DiagramPainter {
  /** A shape narrower than this hands its badge up to its pod. */
  private static final double BADGED_WIDTH = 18;

  private final Easel easel;
  private final Painter painter;
  private final Palette palette;
  private final View view;
  private final PodPainter pods;
  private final FigurePainter figures;
  private final WirePainter wires;
  private final MarkPainter marks;

  DiagramPainter(Easel easel) {
    this.easel = easel;
    painter = easel.painter();
    palette = easel.palette();
    view = easel.view();
    CellPainter cells = new CellPainter(easel);
    figures = new FigurePainter(easel, cells);
    pods = new PodPainter(easel, figures, cells);
    wires = new WirePainter(easel);
    marks = new MarkPainter(easel);
  }

  void paint() {

    List<Zone> zones =
        easel.diagram().zones().stream()
            .filter(zone -> easel.shows(view.toScreen(zone.region().box())))
            .toList();
    HeadingPainter headings = new HeadingPainter(easel);
    for (Zone zone : zones) {
      ground(zone.root(), easel.islandColour(zone.series()), headings.paint(zone));
    }
    marks.singleLinks(wires);
    wires.captionBands();
    zones.forEach(zone -> shapes(zone.root()));
    // The heading of an island that is one card has said it all.
    zones.stream()
        .filter(zone -> zone.heading() == null || !zone.root().children().isEmpty())
        .forEach(zone -> badges(zone.root()));
    new SketchPainter(easel).paint(figures);
  }

  private void ground(Pod pod, int colour, int under) {
    Group group = pod.group();
    Box box = view.toScreen(group.box());
    if (!easel.shows(box.grown(30 * view.zoom())) || easel.detail().collapses(group)) {
      return;
    }
    int floor = group.span() > 0 ? frame(pod, box, colour, under) : wires.paint(pod, colour, under);
    for (Pod child : pod.children()) {
      if (!child.children().isEmpty() || !child.wiring().wires().isEmpty()) {
        ground(child, colour, floor);
      }
    }
  }

  /** The frame round the blocks that make up one larger block size. */
  private int frame(Pod pod, Box box, int colour, int under) {
    int fill = Palette.mix(colour, under, 0.06);
    Pen edge = new Pen(Palette.mix(colour, under, 0.35), 1);
    painter.panel(box, box.width() < 160 ? 0 : 8, fill, edge);
    Group group = pod.group();
    double margin = group.spacing().margin() * view.zoom();
    double height = group.spacing().caption(group.span()) * view.zoom() + margin;
    if (height >= Detail.LINE + 1) {
      Type type = Type.regular(Math.min(16, height * 0.4));
      String size = Words.number((long) group.span() * easel.diagram().content().blockSize());
      String label = type.firstFitting(box.width() - 2 * margin, "block size " + size, size);
      painter.label(
          label, box.x() + margin + 1, box.y() + height / 2 + 0.5, type, palette.ink(colour));
    }
    return fill;
  }

  private void shapes(Pod pod) {
    Box box = view.toScreen(pod.group().box());
    if (!easel.shows(box)) {
      return;
    }
    if (easel.detail().collapses(pod.group())) {
      pods.paint(pod);
      return;
    }
    for (Figure head : pod.heads()) {
      Box place = view.toScreen(head.box());
      if (easel.shows(place) && !easel.marks().dragged().contains(head.shape().name())) {
        figures.paint(head, view);
        marks.outline(head, place);
      }
    }
    pod.children().forEach(this::shapes);
  }

  private void badges(Pod pod) {
    Box box = view.toScreen(pod.group().box());
    if (pod.badge().isEmpty() || !easel.shows(box) || box.width() < BADGED_WIDTH) {
      return;
    }
    boolean collapsed = easel.detail().collapses(pod.group());
    Badge rolledUp = collapsed ? pod.badge() : Badge.NONE;
    for (Pod child : collapsed ? List.<Pod>of() : pod.children()) {
      if (child.group().box().width() * view.zoom() < BADGED_WIDTH) {
        rolledUp = rolledUp.and(child.badge());
      }
      badges(child);
    }
    for (Figure head : collapsed ? List.<Figure>of() : pod.heads()) {
      Box place = view.toScreen(head.box());
      double size = view.zoom() * head.shape().scale() < 0.6 ? Badge.SMALL : Badge.SIZE;
      head.badge().paint(painter, palette, place.right(), place.y() - 2, size);
    }
    rolledUp.paint(painter, palette, box.right(), box.y() - 2, Badge.SMALL);
  }
}
