package dev.slurmloom.ui.gesture;

import dev.slurmloom.diagram.layout.Point;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;

/** Pans while something is dragged beyond the top or a side of the canvas, or under its foot. */
final class EdgeScroll extends AnimationTimer {
  /** In pixels a frame. */
  private static final double FASTEST = 24;

  /** Further down, the drag is meant for a bottom pane. */
  private static final double REACH_BELOW = 60;

  private final GestureSurface surface;
  private final Consumer<PointerState> onMove;
  private Point at = new Point(0, 0);

  EdgeScroll(GestureSurface surface, Consumer<PointerState> onMove) {
    this.surface = surface;
    this.onMove = onMove;
  }

  void follow(PointerState pointer) {
    at = pointer.screen();
    if (surface.pane().getLayoutBounds().contains(at.x(), at.y())
        || at.y() > surface.pane().getHeight() + REACH_BELOW) {
      stop();
    } else {
      start();
    }
  }

  @Override
  public void handle(long now) {
    surface
        .viewport()
        .pan(speed(at.x(), surface.pane().getWidth()), speed(at.y(), surface.pane().getHeight()));
    onMove.accept(PointerState.at(surface, at.x(), at.y(), false));
  }

  private static double speed(double position, double length) {
    return Math.clamp((Math.clamp(position, 0, length) - position) / 3, -FASTEST, FASTEST);
  }
}
