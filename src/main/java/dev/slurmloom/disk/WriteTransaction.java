package dev.slurmloom.disk;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.text.Sha256;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a set of files inside one folder. New bytes are staged first, then a journal is written,
 * then each file is renamed into place. Stopped before the journal, nothing has changed; stopped
 * after it, {@link #recover} finishes the job. Links are followed, but never out of the folder, nor
 * into the {@link LiveConfiguration}.
 */
public final class WriteTransaction {
  /** The folder that exists while a transaction runs, or after one was cut off. */
  public static final String STAGING = ".slurmloom-writing";

  private final Path folder;
  private final Map<String, Optional<byte[]>> changes = new LinkedHashMap<>();
  private final Map<String, Set<PosixFilePermission>> modes = new LinkedHashMap<>();
  private final Map<String, String> expected = new LinkedHashMap<>();
  private Runnable afterEachStep = () -> {};

  /** The folder is created if need be. */
  public WriteTransaction(Path folder) {
    this.folder = Disk.real(folder);
  }

  public WriteTransaction write(String path, byte[] bytes) {
    changes.put(path, Optional.of(bytes));
    return this;
  }

  /** The file gets exactly this mode, and is never more open than that, even while staged. */
  public WriteTransaction write(String path, byte[] bytes, Set<PosixFilePermission> mode) {
    modes.put(path, Set.copyOf(mode));
    return write(path, bytes);
  }

  /**
   * Nothing is written unless the file still holds these bytes once the folder is locked.
   *
   * @param before null if there must be no such file
   */
  public WriteTransaction expect(String path, byte @Nullable [] before) {
    expected.put(path, before == null ? WriteJournal.ABSENT : Sha256.sha256(before));
    return this;
  }

  public WriteTransaction remove(String path) {
    changes.put(path, Optional.empty());
    return this;
  }

  /** Lets a test stop the transaction dead at any point. */
  WriteTransaction afterEachStep(Runnable observer) {
    afterEachStep = observer;
    return this;
  }

  /** Returns only if every file is written. Throws {@link WriteException}. */
  public void commit() {
    StagingFolder staging = new StagingFolder(folder);
    if (changes.isEmpty()) {
      recover(folder);
      return;
    }
    List<String> overtaken =
        staging.locked(
            () -> {
              staging.resume();
              WriteJournal journal = stageAll(staging);
              WriteCancellation.passPointOfNoReturn();
              staging.begin(journal);
              afterEachStep.run();
              return staging.finish(journal, afterEachStep);
            });
    if (!overtaken.isEmpty()) {
      throw new WriteException(
          folder
              + " was changed by someone else while it was written. "
              + String.join(" ", overtaken)
              + " Any other files are written.");
    }
  }

  /**
   * Completes or undoes a transaction that was cut off in a folder. For those about to write there:
   * a reader asks {@link UnfinishedWrite}.
   *
   * @return what was done, in sentences for the user; nothing if there was no such transaction
   */
  public static List<String> recover(Path folder) {
    if (!Files.isDirectory(folder.resolve(STAGING), LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    StagingFolder staging = new StagingFolder(Disk.real(folder));
    return staging.locked(staging::resume);
  }

  /** Whether a write has begun to put its files in place and not finished. Changes nothing. */
  public static boolean wasCutOff(Path folder) {
    return Files.isRegularFile(WriteJournal.fileIn(folder));
  }

  private WriteJournal stageAll(StagingFolder staging) throws IOException {
    requireDistinctFiles(staging);
    Map<String, String> before = new LinkedHashMap<>(expected);
    List<WriteJournal.Step> steps = new ArrayList<>();
    for (Map.Entry<String, Optional<byte[]>> change : changes.entrySet()) {
      WriteCancellation.stopIfCancelled();
      String path = change.getKey();
      Path target = staging.locate(path);
      try {
        requireWritablePlace(target);
        String found = expected.get(path);
        found = found == null ? WriteJournal.fingerprint(target) : found;
        before.put(path, found);
        if (change.getValue().isPresent()) {
          Disk.stage(
              target,
              WriteJournal.staged(folder, steps.size()),
              change.getValue().get(),
              modes.get(path));
        }
        steps.add(new WriteJournal.Step(path, found, change.getValue().isEmpty()));
      } catch (IOException e) {
        throw new WriteException(target, e);
      }
      afterEachStep.run();
    }
    // Last, since an editor takes no lock and staging takes a while.
    for (Map.Entry<String, String> file : before.entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (!WriteJournal.fingerprint(path).equals(file.getValue())) {
        throw WriteException.changedBySomeoneElse(path);
      }
    }
    return new WriteJournal(steps);
  }

  private void requireDistinctFiles(StagingFolder staging) {
    Map<String, String> names =
        staging.ignoresCase() ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
    for (String path : changes.keySet()) {
      String other = names.putIfAbsent(staging.locate(path).toString(), path);
      if (other != null) {
        throw new WriteException(
            folder.resolve(path) + " is the same file as " + other + ", so nothing is written.");
      }
    }
  }

  /** Found out now, since a rename that fails later would leave the set half replaced. */
  private static void requireWritablePlace(Path target) throws IOException {
    Path place = FileAccess.nearestExisting(requireNonNull(target.getParent()));
    if (!Files.isDirectory(place)) {
      throw new FileAlreadyExistsException(place.toString());
    }
    if (!Files.isWritable(place)) {
      throw new AccessDeniedException(place.toString());
    }
  }
}
