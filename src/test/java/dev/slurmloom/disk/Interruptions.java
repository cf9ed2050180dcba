package dev.slurmloom.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Transactions that stop part of the way, for tests of whoever uses them. */
public final class Interruptions {
  /** Nothing catches this, so nothing is tidied, as after a kill. */
  public static final class Killed extends Error {
    private static final long serialVersionUID = 1L;
  }

  private Interruptions() {}

  /** Holds a folder as another writer would, until the result is closed. */
  public static AutoCloseable hold(Path folder) throws IOException {
    return FolderLock.acquire(Disk.real(folder).resolve(WriteTransaction.STAGING));
  }

  /** Throws {@link Killed} once so many steps are done. */
  public static WriteTransaction killedAfter(int steps, Path folder) {
    return after(
        steps,
        folder,
        () -> {
          throw new Killed();
        });
  }

  /** Calls {@code stop} once so many steps are done. */
  public static WriteTransaction after(int steps, Path folder, Runnable stop) {
    AtomicInteger done = new AtomicInteger();
    return new WriteTransaction(folder)
        .afterEachStep(
            () -> {
              if (done.incrementAndGet() == steps) {
                stop.run();
              }
            });
  }
}
