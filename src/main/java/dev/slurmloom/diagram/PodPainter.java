package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.Type;
import java.util.Arrays;
import java.util.List;

/** Paints a pod from far away as one tile: its name and figure, over a patch for each leaf. */
final class PodPainter {
  /** Leaves narrower than this many pixels run together. */
  private static final double LEAST_PATCH = 3;

  private final Easel easel;
  private final Painter painter;
  private final Palette palette;
  private final FigurePainter figures;
  private final CellPainter cells;

  PodPainter(Easel easel, FigurePainter figures, CellPainter cells) {
    this.easel = easel;
    this.figures = figures;
    this.cells = cells;
    painter = easel.painter();
    palette = easel.palette();
  }

  void paint(Pod pod, Box box) {
    Figure head = pod.heads().getFirst();
    List<Figure> leaves = pod.children().stream().map(child -> child.heads().getFirst()).toList();
    boolean large = box.width() >= 48;
    if (large) {
      painter.panel(
          box,
          box.width() < FigurePainter.ROUNDED_WIDTH ? 0 : 5,
          palette.surface(),
          new Pen(Palette.mix(figures.colour(head), palette.surface(), 0.6), 1));
    } else {
      painter.fill(box, palette.surface());
    }
    double inset = large ? Math.min(7, Math.rint(box.width() / 16)) : box.width() >= 20 ? 2 : 0;
    // Not from the box, whose rounding would have equal pods worded differently.
    double width =
        Math.floor(pod.group().box().width() * easel.view().zoom()) - (large ? 2 * inset : 0);
    double top =
        Math.max(
            inset,
            caption(
                head,
                leaves.size(),
                new Box(box.centreX() - width / 2, box.y(), width, box.height())));
    patches(
        leaves,
        new Box(
            box.x() + inset, box.y() + top, box.width() - 2 * inset, box.height() - top - inset));
    if (pod.heads().stream().anyMatch(this::isMarked)
        || (!large && leaves.stream().anyMatch(this::isMarked))) {
      painter.strokeRounded(
          box.grown(1),
          box.width() < FigurePainter.ROUNDED_WIDTH ? 0 : 6,
          new Pen(palette.accent(), 2));
    }
  }

  /** Returns the height that it takes. */
  private double caption(Figure head, int leaves, Box room) {
    Type type = Type.bold(Math.min(12, room.width() / 10));
    String job = figures.job(head);
    double line = type.size() + 2;
    if (room.height() >= 30 && head.title().fits(type, room.width() - type.width(job) - 6)) {
      double middle = room.y() + line / 2 + 5;
      painter.label(
          head.title().within(type, room.width()), room.x(), middle, type, palette.text());
      painter.label(job, room.right() - type.width(job), middle, type, figures.ink(head));
      return line + 9;
    }
    String name = room.height() >= 36 ? head.title().within(type, room.width() - 2) : "";
    String figure =
        room.height() >= 20
            ? type.firstFitting(
                room.width() - 1,
                (leaves == 1 ? "1 leaf · " : leaves + " leaves · ") + job,
                job,
                job.replace("-N ", ""))
            : "";
    double second = room.y() + 2 + (name.isEmpty() ? 0 : line);
    painter.centredLabel(
        name, new Box(room.x(), room.y() + 2, room.width(), line), type, palette.text());
    painter.centredLabel(
        figure, new Box(room.x(), second, room.width(), line), type, figures.ink(head));
    return second - room.y() + (figure.isEmpty() ? 0 : line + 1);
  }

  /** The leaves keep their arrangement, so that zooming in only adds detail. */
  private void patches(List<Figure> leaves, Box room) {
    double[] lefts =
        leaves.stream().mapToDouble(leaf -> leaf.box().x()).sorted().distinct().toArray();
    double[] tops =
        leaves.stream().mapToDouble(leaf -> leaf.box().y()).sorted().distinct().toArray();
    double across = (room.width() + 1) / lefts.length;
    double down = (room.height() + 1) / tops.length;
    if (Math.min(across, down) < LEAST_PATCH) {
      cells.strip(leaves, room);
      return;
    }
    double gap = Math.min(across, down) >= 10 ? 2 : 1;
    // Whole pitches keep the gaps even.
    across = Math.floor((room.width() + gap) / lefts.length);
    down = Math.floor((room.height() + gap) / tops.length);
    double x = Math.floor(room.centreX() - (across * lefts.length - gap) / 2);
    for (Figure leaf : leaves) {
      Box patch =
          new Box(
              x + across * Arrays.binarySearch(lefts, leaf.box().x()),
              room.y() + down * Arrays.binarySearch(tops, leaf.box().y()),
              across - gap,
              down - gap);
      if (isMarked(leaf)) {
        painter.fill(patch, palette.text());
      } else if (leaf.isCard()) {
        cells.strip(List.of(leaf), patch);
        label(leaf, patch);
      } else {
        painter.strokeRounded(patch.grown(-0.5), 0, new Pen(figures.colour(leaf), 1));
      }
    }
  }

  private void label(Figure leaf, Box patch) {
    if (patch.height() >= Detail.LINE + 2 && patch.width() >= 20) {
      Type type = Type.regular(Type.SMALLEST);
      painter.centredLabel(
          leaf.title().within(type, patch.width() - 2), patch, type, cells.inkOver(leaf));
    }
  }

  private boolean isMarked(Figure figure) {
    Marks marks = easel.marks();
    for (String member : figure.shape().members()) {
      if (marks.selected().units().contains(member) || marks.hovers(member)) {
        return true;
      }
    }
    return false;
  }
}
