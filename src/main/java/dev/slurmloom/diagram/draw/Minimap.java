package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;
import dev.slurmloom.diagram.paint.Painter;
import dev.slurmloom.diagram.paint.Palette;
import dev.slurmloom.diagram.paint.Pen;
import dev.slurmloom.diagram.scene.Diagram;
import dev.slurmloom.diagram.scene.Overview;
import dev.slurmloom.diagram.scene.VisibleArea;
import java.util.Optional;

/** The whole diagram in a corner of the screen, with its findings and the part that is in view. */
public final class Minimap {
  private static final Size LARGEST = new Size(160, 96);
  private static final double MARGIN = 6;

  private final Overview picture;
  private final VisibleArea main;
  private final Box frame;
  private final VisibleArea view;

  private Minimap(Overview picture, VisibleArea main) {
    this.picture = picture;
    this.main = main;
    Box world = picture.bounds();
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

  public static Optional<Minimap> of(Diagram diagram, VisibleArea view) {
    return diagram.isEmpty() ? Optional.empty() : of(new TopologyOverview(diagram), view);
  }

  /** There is none while everything is in view, or in a view so low that it would be in the way. */
  public static Optional<Minimap> of(Overview picture, VisibleArea view) {
    boolean needed =
        picture.bounds().area() > 0
            && view.size().height() >= 2 * LARGEST.height()
            && !view.world().grown(1).contains(picture.bounds());
    return needed ? Optional.of(new Minimap(picture, view)) : Optional.empty();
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

    painter.panel(frame, 6, palette.surface(), new Pen(palette.muted(), 1));
    picture.paintOverview(painter, view, palette);
    Box seen = view.toScreen(main.world());
    Box limit = frame.grown(-2);
    double left = Math.clamp(seen.x(), limit.x(), limit.right() - 3);
    double top = Math.clamp(seen.y(), limit.y(), limit.bottom() - 3);
    double right = Math.clamp(seen.right(), left + 3, limit.right());
    double bottom = Math.clamp(seen.bottom(), top + 3, limit.bottom());
    painter.strokeRounded(
        new Box(left, top, right - left, bottom - top), 0, new Pen(palette.text(), 2));
  }
}
