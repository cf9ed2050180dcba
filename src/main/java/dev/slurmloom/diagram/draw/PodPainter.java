package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.CollapsedPod;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.UnitFigure;
import dev.slurmloom.diagram.scene.ZoomDetail;
import java.util.List;

/** Paints a pod from far away as one tile: its name and figure, over a patch for each leaf. */
final class PodPainter {
  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final FigurePainter figures;
  private final CellPainter cells;

  PodPainter(PaintContext context, FigurePainter figures, CellPainter cells) {
    this.context = context;
    this.figures = figures;
    this.cells = cells;
    painter = context.painter();
    palette = context.palette();
  }

  void paint(PodFigure pod) {
    CollapsedPod tile = CollapsedPod.of(pod, context.view());
    UnitFigure head = pod.heads().getFirst();
    Box box = tile.box();
    double radius = box.width() < FigurePainter.ROUNDED_WIDTH ? 0 : 5;
    if (tile.isFramed()) {
      painter.panel(box, radius, palette.surface(), figures.quietEdge(head));
    } else {
      painter.fill(box, palette.surface());
    }
    caption(tile, head);
    List<UnitFigure> leaves = tile.leaves();
    List<Box> patches = tile.patches();
    if (patches.isEmpty()) {
      cells.strip(leaves, tile.body());
    }
    for (int i = 0; i < patches.size(); i++) {
      patch(leaves.get(i), patches.get(i));
    }
    if (pod.heads().stream().anyMatch(this::isMarked)
        || (patches.isEmpty() && leaves.stream().anyMatch(this::isMarked))) {
      painter.strokeRounded(box.grown(1), radius, new Pen(palette.accent(), 2));
    }
  }

  private void caption(CollapsedPod tile, UnitFigure head) {
    TextStyle type = tile.type();
    Box room = tile.caption();
    String job = figures.job(head);
    String name = head.title().within(type, room.width());
    if (tile.lines() == 2) {
      Box line = new Box(room.x(), room.y(), room.width(), room.height() / 2);
      int leaves = tile.pod().children().size();
      String figure =
          type.firstFitting(
              room.width(), (leaves == 1 ? "1 leaf · " : leaves + " leaves · ") + job, job);
      painter.centredLabel(name, line, type, palette.text());
      painter.centredLabel(figure, line.moved(0, line.height()), type, figures.ink(head));
    } else if (tile.lines() == 1 && head.title().fits(type, room.width() - type.width(job) - 6)) {
      painter.label(name, room.x(), room.centreY(), type, palette.text());
      painter.label(job, room.right() - type.width(job), room.centreY(), type, figures.ink(head));
    } else if (tile.lines() == 1 && name.isEmpty()) {
      painter.centredLabel(type.firstFitting(room.width(), job), room, type, figures.ink(head));
    } else if (tile.lines() == 1) {
      painter.centredLabel(name, room, type, palette.text());
    }
  }

  private void patch(UnitFigure leaf, Box patch) {
    int ink = palette.text();
    if (isMarked(leaf)) {
      painter.fill(patch, palette.text());
      ink = palette.surface();
    } else if (leaf.isCard()) {
      cells.strip(List.of(leaf), patch);
      ink = cells.inkOver(leaf);
    } else {
      painter.strokeRounded(patch.grown(-0.5), 0, new Pen(figures.ink(leaf), 1));
    }
    if (patch.height() >= ZoomDetail.LINE + 2 && patch.width() >= 20) {
      TextStyle type = TextStyle.regular(TextStyle.SMALLEST);
      painter.centredLabel(leaf.title().within(type, patch.width() - 2), patch, type, ink);
    }
  }

  private boolean isMarked(UnitFigure figure) {
    DiagramOverlay marks = context.marks();
    for (String member : figure.shape().members()) {
      if (marks.selected().units().contains(member) || marks.hovers(member)) {
        return true;
      }
    }
    return false;
  }
}
