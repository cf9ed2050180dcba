package dev.slurmloom.ui.gesture;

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

  private final Pane pane;
  private final Viewport viewport;
  private final Consumer<Point> onMove;
  private Point at = new Point(0, 0);

  public EdgeScroll(Pane pane, Viewport viewport, Consumer<Point> onMove) {
    this.pane = pane;
    this.viewport = viewport;
    this.onMove = onMove;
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
    viewport.pan(speed(at.x(), pane.getWidth()), speed(at.y(), pane.getHeight()));
    onMove.accept(at);
  }

  private static double speed(double position, double length) {
    return Math.clamp((Math.clamp(position, 0, length) - position) / 3, -FASTEST, FASTEST);
  }
}
