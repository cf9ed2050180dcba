package dev.slurmloom.ui.state;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Background work of which only the newest request matters, such as a layout or a preview. At most
 * one runs at a time, and requests that come meanwhile replace each other.
 */
public final class LatestTask {
  private final BackgroundTasks tasks;
  private final String label;
  private boolean busy;
  private @Nullable Runnable waiting;

  public LatestTask(BackgroundTasks tasks, String label) {
    this.tasks = tasks;
    this.label = label;
  }

  /** {@code then} runs on the UI thread, unless a newer request has come by then. */
  public <T> void run(Callable<T> work, Consumer<T> then) {
    if (busy) {
      waiting = () -> run(work, then);
      return;
    }
    busy = true;
    tasks.watch(
        tasks
            .start(label, work)
            .thenAccept(
                result -> {
                  if (waiting == null) {
                    then.accept(result);
                  }
                })
            .whenComplete((_, _) -> next()));
  }

  private void next() {
    Runnable request = waiting;
    waiting = null;
    busy = false;
    if (request != null) {
      request.run();
    }
  }
}
