package dev.slurmloom.benchmark;

import dev.slurmloom.ui.gesture.Viewport;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;

/**
 * Pans and zooms the canvas, one step a frame, from the whole picture in to node names and out
 * again.
 */
final class Tour extends AnimationTimer {
  private static final int FRAMES = 300;
  private static final double CLOSEST = 2.5;

  private final Viewport viewport;
  private final double farthest;
  private final Samples frames = new Samples();
  private final CompletableFuture<Samples> done = new CompletableFuture<>();
  private int frame;
  private long lastTime;

  private Tour(Viewport viewport) {
    this.viewport = viewport;
    viewport.fitAll();
    farthest = viewport.view().zoom();
  }

  /** Gives the times from one frame to the next. To be called on the UI thread. */
  static CompletableFuture<Samples> of(Viewport viewport) {
    Tour tour = new Tour(viewport);
    tour.start();
    return tour.done;
  }

  @Override
  public void handle(long pulse) {
    long time = System.nanoTime();
    if (frame > 0) {
      frames.add(time - lastTime);
    }
    lastTime = time;
    if (frame++ == FRAMES) {
      stop();
      viewport.fitAll();
      done.complete(frames);
      return;
    }
    double depth = 1 - Math.abs(2.0 * frame / FRAMES - 1);
    viewport.zoomBy(farthest * Math.pow(CLOSEST / farthest, depth) / viewport.view().zoom());
    viewport.pan(6 * Math.cos(frame / 20.0), 4 * Math.sin(frame / 20.0));
  }
}
