package dev.slurmloom.ui.state;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.WorkingCopy;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes the open design in the background, one step at a time and in the order asked for. */
public final class EditQueue {
  private final OpenDesign design;
  private final BackgroundTasks tasks;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

  /** Rises when a design is opened or closed, so that a step never lands in another design. */
  private int generation;

  EditQueue(OpenDesign design, BackgroundTasks tasks) {
    this.design = design;
    this.tasks = tasks;
  }

  /** For a caller that shows a refusal itself. See {@link WorkingCopy#apply} for {@code run}. */
  public CompletableFuture<Snapshot> attempt(Edit edit, @Nullable Object run) {
    return enqueue(edit.name(), before -> before.apply(edit, run));
  }

  public void setRelease(Release release) {
    String name = "Change to Slurm " + release;
    tasks.watch(enqueue(name, before -> before.withRelease(release, name)));
  }

  /** Puts another state of the running cluster beside the design. It is no step to undo. */
  public CompletableFuture<Snapshot> restate(UnaryOperator<Snapshot> withState) {
    return enqueue(
        "Reading the cluster's state",
        before ->
            new WorkingCopy(withState.apply(before.snapshot()), before.history(), before.folder()));
  }

  public void undo() {
    tasks.watch(enqueue("Undo", WorkingCopy::undo));
  }

  public void redo() {
    tasks.watch(enqueue("Redo", WorkingCopy::redo));
  }

  /**
   * @param writer writes the design, and gives the folder as it is afterwards
   */
  public CompletableFuture<Snapshot> save(Function<Design, DesignFolder> writer) {
    return enqueue(
        "Saving",
        stillWanted(),
        before -> before.savedIn(writer.apply(before.snapshot().design())));
  }

  public CompletableFuture<Snapshot> reload(DesignFolder fresh) {
    return enqueue("Reloading", before -> before.reloaded(fresh));
  }

  /** Whether nothing has been queued since the attempt that gave this future. */
  @SuppressWarnings("ReferenceEquality") // A future stands for one attempt.
  public boolean isLatest(CompletableFuture<?> attempt) {
    return last == attempt;
  }

  /** Runs once the edits before this call are applied. */
  public void whenSettled(Runnable then) {
    tasks.watch(last.handle((_, _) -> true).thenRun(then));
  }

  /**
   * Gives a test of whether what the user asks for now still stands: they have neither cancelled
   * since, nor left the design.
   */
  public BooleanSupplier stillWanted() {
    int meant = generation;
    BooleanSupplier cancelled = tasks.cancelledFromNow();
    return () -> generation == meant && !cancelled.getAsBoolean();
  }

  /** Drops the steps that wait or run, because their design is no longer open. */
  void abandon() {
    generation++;
  }

  private CompletableFuture<Snapshot> enqueue(String label, UnaryOperator<WorkingCopy> work) {
    return enqueue(label, () -> true, work);
  }

  /** The work is dropped if its design has gone, or it is no longer wanted, when its turn comes. */
  private CompletableFuture<Snapshot> enqueue(
      String label, BooleanSupplier wanted, UnaryOperator<WorkingCopy> work) {
    int meant = generation;
    CompletableFuture<Snapshot> result =
        last.handle((_, _) -> true)
            .thenCompose(
                _ -> {
                  if (generation != meant || !wanted.getAsBoolean()) {
                    throw new CancellationException("It was cancelled before it began.");
                  }
                  WorkingCopy before = design.workingCopy();
                  return tasks
                      .start(label, () -> work.apply(before))
                      .thenApply(
                          after -> {
                            if (generation != meant) {
                              throw new CancellationException(
                                  "Another design was opened meanwhile");
                            }
                            design.publish(after);
                            return after.snapshot();
                          });
                });
    last = result;
    return result;
  }
}
