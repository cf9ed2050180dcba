package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Size;

/**
 * The part of a diagram that is on screen. "World" here means the diagram's own coordinates, which
 * zooming and panning do not change.
 *
 * @param x where on screen the world's origin is
 */
public record VisibleArea(Size size, double zoom, double x, double y) {
  private static final double MARGIN = 10;

  /** The room that a fitted picture has on a screen of this size. */
  public static Size room(Size size) {
    return new Size(
        Math.max(40, size.width() - 2 * MARGIN), Math.max(40, size.height() - 2 * MARGIN));
  }

  /** Shows all of a box, in the middle, but no larger than the limit. */
  public static VisibleArea fitting(Box world, Size size, double largestZoom) {
    double zoom = Math.min(largestZoom, room(size).zoomToFit(world.width(), world.height()));
    return new VisibleArea(size, zoom, 0, 0).centredOn(world.centreX(), world.centreY());
  }

  public VisibleArea centredOn(double worldX, double worldY) {
    return new VisibleArea(
        size, zoom, size.width() / 2 - worldX * zoom, size.height() / 2 - worldY * zoom);
  }

  public VisibleArea panned(double dx, double dy) {
    return new VisibleArea(size, zoom, x + dx, y + dy);
  }

  /** Changes the zoom, and keeps what is at a point of the screen there. */
  public VisibleArea zoomed(double to, double screenX, double screenY) {
    double factor = to / zoom;
    return new VisibleArea(
        size, to, screenX - (screenX - x) * factor, screenY - (screenY - y) * factor);
  }

  public Point toScreen(double worldX, double worldY) {
    return new Point(x + worldX * zoom, y + worldY * zoom);
  }

  public Point toScreen(Point world) {
    return toScreen(world.x(), world.y());
  }

  /** Edges fall on whole pixels, where they are sharp and quick to draw. */
  public Box toScreen(Box world) {
    double left = Math.rint(x + world.x() * zoom);
    double top = Math.rint(y + world.y() * zoom);
    return new Box(
        left,
        top,
        Math.rint(x + world.right() * zoom) - left,
        Math.rint(y + world.bottom() * zoom) - top);
  }

  public Point toWorld(double screenX, double screenY) {
    return new Point((screenX - x) / zoom, (screenY - y) / zoom);
  }

  public Box toWorld(Box screen) {
    Point corner = toWorld(screen.x(), screen.y());
    return new Box(corner.x(), corner.y(), screen.width() / zoom, screen.height() / zoom);
  }

  public Box screen() {
    return new Box(0, 0, size.width(), size.height());
  }

  /** The world in view. */
  public Box world() {
    return toWorld(screen());
  }
}
