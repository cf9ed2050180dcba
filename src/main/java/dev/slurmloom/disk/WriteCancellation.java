package dev.slurmloom.disk;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Settles the race between Cancel and a write. Either the work is cancelled and replaces no file,
 * or it has begun to replace them and cannot be cancelled.
 */
public final class WriteCancellation {
  private enum State {
    OPEN,
    CANCELLED,
    WRITING
  }

  private static final ScopedValue<WriteCancellation> CURRENT = ScopedValue.newInstance();

  private final AtomicReference<State> state = new AtomicReference<>(State.OPEN);

  /** Runs work whose writes throw {@link CancellationException} once this is cancelled. */
  public <T> T govern(Callable<T> work) throws Exception {
    return ScopedValue.where(CURRENT, this).call(work::call);
  }

  /** False if it is too late. */
  public boolean cancel() {
    return state.compareAndExchange(State.OPEN, State.CANCELLED) != State.WRITING;
  }

  static void stopIfCancelled() {
    if (CURRENT.isBound() && CURRENT.get().state.get() == State.CANCELLED) {
      throw new CancellationException("Cancelled, so nothing is written");
    }
  }

  static void passPointOfNoReturn() {
    if (CURRENT.isBound()) {
      CURRENT.get().state.compareAndSet(State.OPEN, State.WRITING);
    }
    stopIfCancelled();
  }
}
