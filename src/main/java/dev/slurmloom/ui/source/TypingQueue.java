package dev.slurmloom.ui.source;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Failures;
import dev.slurmloom.workspace.Snapshot;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.fxmisc.richtext.model.PlainTextChange;
import org.jspecify.annotations.Nullable;

/**
 * Carries what is typed in one file to the design. Keys that come while an edit waits its turn join
 * it, unless anything else has been queued behind it, so order is kept and no backlog grows.
 */
final class TypingQueue {
  private final Session session;
  private final String path;
  private final Runnable whenIdle;
  private final ReadOnlyStringWrapper refusal = new ReadOnlyStringWrapper("");
  private Supplier<String> agreed = () -> "";
  private @Nullable Batch last;
  private Object run = new Object();
  private int runEnd = -1;
  private volatile boolean abandoned;

  TypingQueue(Session session, String path, Runnable whenIdle) {
    this.session = session;
    this.path = path;
    this.whenIdle = whenIdle;
  }

  /** Why the design lacks what was last typed; empty if it has it. */
  ReadOnlyStringProperty refusalProperty() {
    return refusal.getReadOnlyProperty();
  }

  boolean isIdle() {
    return last == null || last.result.isDone();
  }

  /** The editor now shows what the design holds. */
  void agree(Supplier<String> text) {
    agreed = text;
    last = null;
    refusal.set("");
  }

  /** Drops what still waits, which was meant for a design that is no longer open. */
  void abandon() {
    abandoned = true;
  }

  /**
   * @param text the whole text after the change; it is asked for in the background
   */
  void typed(PlainTextChange change, Supplier<String> text) {
    boolean continues = change.getPosition() <= runEnd && runEnd <= change.getRemovalEnd();
    runEnd = change.getInsertionEnd();
    if (!continues) {
      run = new Object();
    } else if (last != null && session.edits().isLatest(last.result) && last.extend(text)) {
      return;
    }
    Batch batch = new Batch(last == null ? agreed : last::outcome, text);
    last = batch;
    batch.result =
        session.edits().attempt(new Edit("Typing in " + path, batch::apply).verbatim(), run);
    session.tasks().watch(batch.result.handle((_, failure) -> finished(batch, failure)));
  }

  private boolean finished(Batch batch, @Nullable Throwable failure) {
    Throwable cause = failure == null ? null : BackgroundTasks.cause(failure);
    if (cause != null && !(cause instanceof CancellationException) && !Failures.isExpected(cause)) {
      session.events().failures().send(cause);
    }
    if (batch.equals(last) && !abandoned) {
      refusal.set(
          cause == null ? "" : Objects.requireNonNullElse(cause.getMessage(), "It was cancelled."));
      whenIdle.run();
    }
    return true;
  }

  private final class Batch {
    private Supplier<String> seen;
    private Supplier<String> typed;
    private boolean begun;
    private volatile CompletableFuture<Snapshot> result = new CompletableFuture<>();

    Batch(Supplier<String> seen, Supplier<String> typed) {
      this.seen = seen;
      this.typed = typed;
    }

    synchronized boolean extend(Supplier<String> longer) {
      if (!begun) {
        typed = longer;
      }
      return !begun;
    }

    Design apply(Design design, Cluster cluster) {
      synchronized (this) {
        begun = true;
      }
      String before = seen.get();
      // The old supplier refers to the batch before, so keeping it would keep them all in memory.
      seen = () -> before;
      return abandoned
          ? design
          : EditorText.typing(path, before, typed.get(), design).apply(design, cluster);
    }

    /** The editor's text as far as the design has taken it, once this batch is over. */
    String outcome() {
      return result.isCompletedExceptionally() ? seen.get() : typed.get();
    }
  }
}
