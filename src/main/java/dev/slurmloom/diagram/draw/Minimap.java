package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.pick.DiagramOverlay;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.FindingBadge;
import dev.slurmloom.diagram.scene.IslandFigure;
import dev.slurmloom.diagram.scene.PodFigure;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.Optional;

/** The whole diagram in a corner of the screen, with its findings and the part that is in view. */
public final class Minimap {
  private static final Size LARGEST = new Size(160, 96);
  private static final double MARGIN = 6;

  /** A pod narrower than this, in pixels, is one block. */
  private static final double OPENED_WIDTH = 28;

  private final Diagram diagram;
  private final VisibleArea main;
  private final Box frame;
  private final VisibleArea view;

  private Minimap(Diagram diagram, VisibleArea main) {
    this.diagram = diagram;
    this.main = main;
    Box world = diagram.bounds();
    double zoom = LARGEST.zoomToFit(world.width(), world.height());
    double width = Math.rint(Math.max(48, world.width() * zoom)) + 2 * MARGIN;
    double height = Math.rint(Math.max(32, world.height() * zoom)) + 2 * MARGIN;
    frame =
        new Box(
            Math.rint(main.size().width()) - width - 10,
            Math.rint(main.size().height()) - height - 10,
            width,
            height);
    view =
        new VisibleArea(
            main.size(),
            zoom,
            frame.centreX() - world.centreX() * zoom,
            frame.centreY() - world.centreY() * zoom);
  }

  /** There is none while everything is in view, or in a view so low that it would be in the way. */
  public static Optional<Minimap> of(Diagram diagram, VisibleArea view) {
    boolean needed =
        !diagram.isEmpty()
            && view.size().height() >= 2 * LARGEST.height()
            && !view.world().grown(1).contains(diagram.bounds());
    return needed ? Optional.of(new Minimap(diagram, view)) : Optional.empty();
  }

  /** Where it is on screen. */
  public Box frame() {
    return frame;
  }

  /** The place in the world that a point of the screen, in or near the frame, stands for. */
  public Point toWorld(double x, double y) {
    return view.toWorld(
        Math.clamp(x, frame.x(), frame.right()), Math.clamp(y, frame.y(), frame.bottom()));
  }

  public void paint(Painter painter, Palette palette) {
    PaintContext context = new PaintContext(painter, diagram, view, palette, DiagramOverlay.NONE);
    painter.panel(frame, 6, palette.surface(), new Pen(palette.muted(), 1));
    for (IslandFigure island : diagram.islands()) {
      int colour = context.islandColour(island.series());
      painter.fill(
          view.toScreen(island.region().box()), Palette.mix(colour, palette.surface(), 0.2));
      blocks(painter, island.root(), Palette.mix(colour, palette.surface(), 0.62));
    }
    Box seen = view.toScreen(main.world());
    Box limit = frame.grown(-2);
    double left = Math.clamp(seen.x(), limit.x(), limit.right() - 3);
    double top = Math.clamp(seen.y(), limit.y(), limit.bottom() - 3);
    double right = Math.clamp(seen.right(), left + 3, limit.right());
    double bottom = Math.clamp(seen.bottom(), top + 3, limit.bottom());
    painter.strokeRounded(
        new Box(left, top, right - left, bottom - top), 0, new Pen(palette.text(), 2));
    for (IslandFigure island : diagram.islands()) {
      Box box = view.toScreen(island.region().box());
      island.badge().paint(painter, palette, box.right() - 4, box.y() + 4, 8);
      badges(painter, palette, island.root());
    }
  }

  private boolean isOpened(PodFigure pod) {
    return !pod.children().isEmpty() && pod.group().box().width() * view.zoom() >= OPENED_WIDTH;
  }

  private void blocks(Painter painter, PodFigure pod, int colour) {
    if (!isOpened(pod)) {
      block(painter, pod.group().box(), colour);
      return;
    }
    pod.heads().forEach(head -> block(painter, head.box(), colour));
    pod.children().forEach(child -> blocks(painter, child, colour));
  }

  private void block(Painter painter, Box world, int colour) {
    Box box = view.toScreen(world);
    painter.fill(
        box.x(), box.y(), Math.max(1, box.width() - 1), Math.max(1, box.height() - 1), colour);
  }

  private void badges(Painter painter, Palette palette, PodFigure pod) {
    if (!isOpened(pod)) {
      badge(painter, palette, pod.badge(), pod.group().box());
    } else if (!pod.badge().isEmpty()) {
      pod.heads().forEach(head -> badge(painter, palette, head.badge(), head.box()));
      pod.children().forEach(child -> badges(painter, palette, child));
    }
  }

  private void badge(Painter painter, Palette palette, FindingBadge badge, Box world) {
    Point at = view.toScreen(world.centreX(), world.centreY());
    badge.paint(painter, palette, at.x(), at.y(), 8);
  }
}
