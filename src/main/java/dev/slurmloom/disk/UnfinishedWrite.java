package dev.slurmloom.disk;

import dev.slurmloom.syntax.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** What a reader can tell of a {@link WriteTransaction} in a folder, without a write or a lock. */
public enum UnfinishedWrite {
  /** It is being prepared, or was cut off meanwhile. No file has been replaced. */
  PREPARING,

  /** It was cut off with the files all old or all new. */
  WHOLE,

  /** It was cut off with some files replaced and others not, or there is no telling. */
  HALF;

  /** Renaming takes a moment, so a journal that stays this long has lost its writer. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private static final Duration PAUSE = Duration.ofMillis(10);

  /** Waits first for a writer that is putting its files in place. */
  public static Optional<UnfinishedWrite> in(Path folder) {
    Optional<FileTime> known = Optional.empty();
    Instant since = Instant.now();
    for (Optional<FileTime> begun = begun(folder); begun.isPresent(); begun = begun(folder)) {
      if (!begun.equals(known)) {
        known = begun;
        since = Instant.now();
      } else if (Instant.now().isAfter(since.plus(PATIENCE))) {
        return Optional.of(isWhole(folder) ? WHOLE : HALF);
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    return Files.isDirectory(folder.resolve(WriteTransaction.STAGING), LinkOption.NOFOLLOW_LINKS)
        ? Optional.of(PREPARING)
        : Optional.empty();
  }

  private static Optional<FileTime> begun(Path folder) {
    Path staging = folder.resolve(WriteTransaction.STAGING);
    // Another user's staging folder may be closed, and then may hold a journal.
    boolean closed = Files.isDirectory(staging) && !Files.isExecutable(staging);
    try {
      return Optional.of(Files.getLastModifiedTime(closed ? staging : WriteJournal.fileIn(folder)));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  private static boolean isWhole(Path folder) {
    try {
      List<WriteJournal.Step> steps = WriteJournal.read(folder).steps();
      Set<Boolean> pending = new HashSet<>();
      for (int index = 0; index < steps.size(); index++) {
        WriteJournal.Step step = steps.get(index);
        pending.add(
            Files.exists(
                step.remove() ? folder.resolve(step.path()) : WriteJournal.staged(folder, index)));
      }
      return pending.size() < 2;
    } catch (InputException _) {
      return false;
    }
  }
}
