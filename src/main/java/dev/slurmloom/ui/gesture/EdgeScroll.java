package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.scene.layout.Pane;

/** Pans while something is dragged beyond the top or a side of the canvas, or under its foot. */
public final class EdgeScroll extends AnimationTimer {
  /** In pixels a frame. */
  private static final double FASTEST = 24;

  /** Further down, the drag is meant for a bottom pane. */
  private static final double REACH_BELOW = 60;

  /** How near to the picture's edge, in pixels, a drag that may leave it must rest to pan it. */
  private static final double BAND = 20;

  private static final long REST_NANOS = 400_000_000;

  private final Pane pane;
  private final Viewport viewport;
  private final Consumer<Point> onMove;
  private Point at = new Point(0, 0);
  private boolean inside;
  private long restingSince;

  public EdgeScroll(Pane pane, Viewport viewport, Consumer<Point> onMove) {
    this.pane = pane;
    this.viewport = viewport;
    this.onMove = onMove;
  }

  /**
   * For a drag that may be on its way to another pane: pans only if it rests just inside an edge.
   */
  void followInside(Point pointer) {
    Box picture = viewport.view().screen();
    if (!picture.contains(pointer.x(), pointer.y())
        || picture.grown(-BAND).contains(pointer.x(), pointer.y())) {
      stop();
    } else if (!inside) {
      inside = true;
      restingSince = System.nanoTime();
      start();
    }
    at = pointer;
  }

  @Override
  public void stop() {
    super.stop();
    inside = false;
  }

  public void follow(Point pointer) {
    at = pointer;
    if (pane.getLayoutBounds().contains(at.x(), at.y())
        || at.y() > pane.getHeight() + REACH_BELOW) {
      stop();
    } else {
      start();
    }
  }

  @Override
  public void handle(long now) {
    if (!inside) {
      viewport.pan(speed(at.x(), pane.getWidth()), speed(at.y(), pane.getHeight()));
    } else if (System.nanoTime() - restingSince > REST_NANOS) {
      Box inner = viewport.view().screen().grown(-BAND);
      viewport.panToMore(
          2 * speed(at.x() - BAND, inner.width()), 2 * speed(at.y() - BAND, inner.height()));
    }
    onMove.accept(at);
  }

  private static double speed(double position, double length) {
    return Math.clamp((Math.clamp(position, 0, length) - position) / 3, -FASTEST, FASTEST);
  }
}
