package dev.slurmloom.benchmark;

import dev.slurmloom.ui.gesture.Viewport;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;

/**
 * Pans and zooms the canvas, one step a frame, from the whole picture in to node names and out
 * again.
 */
final class Tour extends AnimationTimer {
  private static final int FRAMES = 600;
  private static final double CLOSEST = 2.5;

  /**
   * From one frame to the next, and the processor time that the UI and render threads used in it.
   */
  record Frames(Samples intervals, Samples processor) {}

  private final Viewport viewport;
  private final double farthest;
  private final long[] threads;
  private final Frames frames = new Frames(new Samples(), new Samples());
  private final CompletableFuture<Frames> done = new CompletableFuture<>();
  private int frame;
  private long lastTime;
  private long lastProcessor;

  private Tour(Viewport viewport) {
    this.viewport = viewport;
    viewport.fitAll();
    farthest = viewport.view().zoom();
    threads =
        Thread.getAllStackTraces().keySet().stream()
            .filter(
                thread ->
                    thread.equals(Thread.currentThread())
                        || thread.getName().startsWith("QuantumRenderer"))
            .mapToLong(Thread::threadId)
            .toArray();
  }

  /** To be called on the UI thread. */
  static CompletableFuture<Frames> of(Viewport viewport) {
    Tour tour = new Tour(viewport);
    tour.start();
    return tour.done;
  }

  @Override
  public void handle(long pulse) {
    long time = System.nanoTime();
    long processor =
        Arrays.stream(threads).map(ManagementFactory.getThreadMXBean()::getThreadCpuTime).sum();
    if (frame > 0) {
      frames.intervals().add(time - lastTime);
      frames.processor().add(processor - lastProcessor);
    }
    lastTime = time;
    lastProcessor = processor;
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
