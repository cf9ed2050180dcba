package dev.slurmloom.ui.state;

import dev.slurmloom.disk.WriteCancellation;
import dev.slurmloom.workspace.Failures;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * Runs work off the UI thread. Everything here is called, and every future completes, on the UI
 * thread.
 */
public final class BackgroundTasks {
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("slurmloom-", 1).daemon().factory());

  /** Work that the status bar shows, with Cancel, once it has run for half a second. */
  public record Running(String label, Runnable cancel) {}

  private final ObservableList<Running> running = FXCollections.observableArrayList();
  private final Consumer<Throwable> onFailure;
  private final Executor uiThread;
  private int cancels;

  BackgroundTasks(Executor uiThread, Consumer<Throwable> onFailure) {
    this.uiThread = uiThread;
    this.onFailure = onFailure;
  }

  /** Hands the result on, or shows the user why there is none. */
  public <T> void run(String label, Callable<T> work, Consumer<T> then) {
    watch(start(label, work).thenAccept(then));
  }

  /**
   * For a caller that deals with failure itself. Work that the user cancels writes no file and its
   * result is dropped; once it has begun to put files in place, it is no longer cancelled.
   */
  public <T> CompletableFuture<T> start(String label, Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    WriteCancellation cancellation = new WriteCancellation();
    Running entry =
        new Running(
            label,
            () -> {
              if (cancellation.cancel()) {
                result.cancel(false);
              }
            });
    running.add(entry);
    THREADS.execute(
        () -> {
          try {
            T value = cancellation.govern(work);
            uiThread.execute(() -> result.complete(value));
          } catch (Exception | VirtualMachineError | LinkageError | AssertionError e) {
            uiThread.execute(() -> result.completeExceptionally(e));
          }
        });
    // Removed a turn later, so that work which the result starts is listed before this one goes.
    var _ = result.whenComplete((_, _) -> uiThread.execute(() -> running.remove(entry)));
    return result;
  }

  /** What Cancel in the status bar does. */
  public void cancelAll() {
    cancelAllBut(List.of());
  }

  /** What Cancel in a dialog does: it spares the work that is running now. */
  public Runnable cancellerOfLaterWork() {
    List<Running> earlier = List.copyOf(running);
    return () -> cancelAllBut(earlier);
  }

  private void cancelAllBut(List<Running> spared) {
    cancels++;
    List.copyOf(running).stream()
        .filter(work -> !spared.contains(work))
        .forEach(work -> work.cancel().run());
  }

  /** For work that waits its turn: tells later whether the user has cancelled meanwhile. */
  BooleanSupplier cancelledFromNow() {
    int known = cancels;
    return () -> cancels != known;
  }

  /** Shows the user why a future failed, unless it was cancelled. */
  public void watch(CompletableFuture<?> future) {
    var _ =
        future.whenComplete(
            (_, failure) -> {
              if (failure != null && !(cause(failure) instanceof CancellationException)) {
                onFailure.accept(cause(failure));
              }
            });
  }

  /** Likewise, but a refusal or a bad input goes to the caller, to be shown beside its field. */
  public <T> void watch(
      CompletableFuture<T> future, Consumer<T> then, Consumer<Throwable> refused) {
    watch(
        future.handle(
            (result, failure) -> {
              if (failure == null) {
                then.accept(result);
              } else if (Failures.isExpected(cause(failure))) {
                refused.accept(cause(failure));
              } else {
                throw new CompletionException(cause(failure));
              }
              return true;
            }));
  }

  /** What a future really failed with. */
  public static Throwable cause(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof CompletionException && cause != null ? cause(cause) : failure;
  }

  /** Oldest first. Not to be changed. */
  public ObservableList<Running> running() {
    return running;
  }
}
