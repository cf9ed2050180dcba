package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.paint.Curve;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.diagram.pick.DiagramHit;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.pick.DragPreview;
import dev.slurmloom.diagram.scene.LinkLine;
import dev.slurmloom.diagram.scene.LinkRoutes;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Paints the links of a pod. */
final class LinkPainter {
  /** Long curves are slow, so in a larger pod the links of a dragged shape wait for the drop. */
  private static final int MOST_FOLLOWING = 64;

  /** The pixels between two rows that hold a caption. */
  private static final double LEAST_CAPTION = 9;

  private final PaintContext context;
  private final Painter painter;
  private final Palette palette;
  private final VisibleArea view;
  private final List<Runnable> captions = new ArrayList<>();

  LinkPainter(PaintContext context) {
    this.context = context;
    painter = context.painter();
    palette = context.palette();
    view = context.view();
  }

  /**
   * @param under the colour behind the pod
   * @return the colour behind its children
   */
  int paint(PodFigure pod, int colour, int under) {
    LinkRoutes routes = pod.routes();
    LinkRoutes.Band band = routes.band();
    int floor = band == null ? under : band(band, colour, under);
    double width = Math.clamp(1.5 * view.zoom() * pod.group().scale(), 1, 3);
    Pen plain = new Pen(Palette.mix(colour, under, 0.62), width);
    routes.bus().forEach(line -> straight(line, plain));
    for (LinkLine wire : routes.wires()) {
      Pen pen =
          switch (wire.kind()) {
            case SOUND -> wire.links().size() > 1 ? new Pen(plain.colour(), width * 2) : plain;
            case DRAFT -> new Pen(palette.muted(), width, true);
            case FAULTY -> new Pen(palette.danger(), width + 0.5);
          };
      if (context.marks().sketch() instanceof DragPreview.Moving moving
          && (moving.moves(wire.from()) || moving.moves(wire.to()))) {
        if (routes.wires().size() <= MOST_FOLLOWING) {
          curve(
              LinkLine.curve(
                  view.toScreen(moving.boxOf(wire.from())),
                  view.toScreen(moving.boxOf(wire.to())),
                  view.zoom()),
              pen);
        }
        continue;
      }
      if (isMarked(wire)) {
        pen =
            new Pen(
                wire.kind() == LinkLine.Kind.FAULTY ? pen.colour() : palette.accent(), width + 1);
      } else if (isDown(wire)) {
        pen = new Pen(Palette.mix(palette.danger(), under, 0.6), width, true);
      } else if (!wire.corners().isEmpty()) {
        straight(wire.corners(), wire.corners().size() - 1, pen);
        continue;
      }
      if (wire.corners().isEmpty()) {
        curve(wire.curve(view), pen);
      } else {
        straight(wire.corners(), pen.dashed() ? wire.corners().size() - 1 : 1, pen);
      }
    }
    return floor;
  }

  private boolean isMarked(LinkLine wire) {
    DiagramOverlay marks = context.marks();
    for (SwitchLink link : wire.links()) {
      if (marks.selected().links().contains(link)) {
        return true;
      }
    }
    return marks.hovered() instanceof DiagramHit.Links hovered
        && hovered.links().equals(wire.links());
  }

  private boolean isDown(LinkLine wire) {
    Set<String> down = context.marks().down();
    return down.containsAll(wire.from().members()) || down.containsAll(wire.to().members());
  }

  /** Writes on the bands, over whatever single links have been drawn since. */
  void captionBands() {
    captions.forEach(Runnable::run);
  }

  void curve(Curve curve, Pen pen) {
    Box ends = Box.between(curve.from(), curve.to());
    if (context.shows(ends.grown(30 * view.zoom()))) {
      painter.strokeCurve(curve, pen);
    }
  }

  private void straight(List<Point> corners, int firstEnd, Pen pen) {
    for (int end = firstEnd; end < corners.size(); end++) {
      straight(Box.between(corners.get(end - 1), corners.get(end)), pen);
    }
  }

  private void straight(Box line, Pen pen) {
    Box box = view.toScreen(line);
    if (!context.shows(box)) {
      return;
    }
    double width = Math.rint(pen.width());
    double back = Math.floor(width / 2);
    if (pen.dashed()) {
      painter.strokeLine(new double[] {box.x(), box.y(), box.right(), box.bottom()}, pen);
    } else {
      painter.fill(
          box.x() - back, box.y() - back, box.width() + width, box.height() + width, pen.colour());
    }
  }

  /**
   * Only a full mesh that has room for its caption is filled. Any other is a bracket and a frame.
   */
  private int band(LinkRoutes.Band band, int colour, int under) {
    boolean marked =
        (context.marks().hovered() instanceof DiagramHit.Links hovered
                && hovered.links().equals(band.links()))
            || context.marks().selected().links().contains(band.links().getFirst());
    Box top = view.toScreen(band.top());
    Box floor = view.toScreen(band.floor());
    Box between = new Box(top.x(), top.bottom(), top.width(), floor.y() - top.bottom());
    TextStyle type = TextStyle.regular(Math.min(15, between.height() * 0.34));
    String label =
        between.height() < LEAST_CAPTION
            ? ""
            : caption(band, type, (top.width() + floor.width()) / 2);
    boolean filled = band.isFull() && !label.isEmpty();
    int fill =
        filled
            ? Palette.mix(marked ? palette.accent() : colour, under, marked ? 0.24 : 0.13)
            : under;
    if (!context.shows(floor.union(top))) {
      return fill;
    }
    if (filled) {
      double radius = Math.min(10, floor.width() / 40);
      painter.fillRounded(floor, radius < 6 ? 0 : radius, fill);
      painter.fillFunnel(top.grown(-top.width() * 0.04, 0), floor.grown(-radius, 0), fill);
    } else {
      bracket(top, floor, marked ? palette.accent() : Palette.mix(colour, under, 0.55));
    }
    if (!label.isEmpty()) {
      Box plate =
          new Box(between.centreX(), between.centreY(), 0, 0)
              .grown(
                  Math.rint(type.width(label) / 2) + 4,
                  Math.min(between.height() / 2, type.size() * 0.6));
      captions.add(
          () -> {
            painter.fill(plate, fill);
            painter.centredLabel(label, plate, type, palette.ink(colour));
          });
    }
    return fill;
  }

  private static String caption(LinkRoutes.Band band, TextStyle type, double room) {
    String links = Words.count(band.links().size(), "link");
    String share =
        Words.number(band.links().size()) + " of " + Words.count(band.possible(), "link");
    return band.isFull()
        ? type.firstFitting(room, "full mesh · " + links, links)
        : type.firstFitting(room, "partial mesh · " + share, share);
  }

  private void bracket(Box top, Box floor, int colour) {
    double y = Math.rint(top.bottom() + Math.min(6, (floor.y() - top.bottom()) / 4));
    painter.fill(top.x(), y, top.width(), 1, colour);
    painter.fill(Math.rint(top.centreX()) - 1, y, 2, floor.y() - y, colour);
    painter.fill(floor.x(), floor.y(), floor.width(), 1, colour);
    painter.fill(floor.x(), floor.bottom() - 1, floor.width(), 1, colour);
    painter.fill(floor.x(), floor.y(), 1, floor.height(), colour);
    painter.fill(floor.right() - 1, floor.y(), 1, floor.height(), colour);
  }
}
