package dev.slurmloom.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Digest;
import dev.slurmloom.design.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a set of files inside one folder. New bytes are staged first, then a journal is written,
 * then each file is renamed into place. Stopped before the journal, nothing has changed; stopped
 * after it, {@link #recover} finishes the job. Links are followed, but never out of the folder.
 */
public final class Transaction {
  /** The folder that exists while a transaction runs, or after one was cut off. */
  public static final String STAGING = ".slurmloom-writing";

  private static final String LOCK = "lock";

  private final Path folder;
  private final Path staging;
  private final Map<String, Optional<byte[]>> changes = new LinkedHashMap<>();
  private final Map<String, Set<PosixFilePermission>> modes = new LinkedHashMap<>();
  private final Map<String, String> expected = new LinkedHashMap<>();
  private Runnable afterEachStep = () -> {};

  /** The folder is created if need be. */
  public Transaction(Path folder) {
    this.folder = Disk.real(folder);
    this.staging = this.folder.resolve(STAGING);
  }

  public Transaction write(String path, byte[] bytes) {
    changes.put(path, Optional.of(bytes));
    return this;
  }

  /** The file gets exactly this mode, and is never more open than that, even while staged. */
  public Transaction write(String path, byte[] bytes, Set<PosixFilePermission> mode) {
    modes.put(path, Set.copyOf(mode));
    return write(path, bytes);
  }

  /**
   * Nothing is written unless the file still holds these bytes once the folder is locked.
   *
   * @param before null if there must be no such file
   */
  public Transaction expect(String path, byte @Nullable [] before) {
    expected.put(path, before == null ? Journal.ABSENT : Digest.sha256(before));
    return this;
  }

  public Transaction remove(String path) {
    changes.put(path, Optional.empty());
    return this;
  }

  /** Lets a test stop the transaction dead at any point. */
  Transaction afterEachStep(Runnable observer) {
    afterEachStep = observer;
    return this;
  }

  /** Throws {@link WriteException}. */
  public void commit() {
    if (changes.isEmpty()) {
      return;
    }
    Set<Path> targets = new HashSet<>();
    for (String path : changes.keySet()) {
      if (!targets.add(locate(path))) {
        throw new WriteException(
            folder.resolve(path) + ": another changed file is a link to the same file");
      }
    }
    recover(folder);
    locked(() -> finish(stageAll()));
  }

  /**
   * Completes or undoes a transaction that was cut off in a folder.
   *
   * @return what was done, in sentences for the user; nothing if there was no such transaction
   */
  public static List<String> recover(Path folder) {
    Transaction earlier = new Transaction(folder);
    return Files.isDirectory(earlier.staging, LinkOption.NOFOLLOW_LINKS)
        ? earlier.locked(earlier::resume)
        : List.of();
  }

  /** Whether a write stopped with only some of its files in place. Changes nothing. */
  public static boolean wasCutOff(Path folder) {
    return Files.isRegularFile(folder.resolve(STAGING).resolve(Journal.FILE_NAME));
  }

  private List<String> resume() throws IOException {
    Path file = staging.resolve(Journal.FILE_NAME);
    if (!Files.isRegularFile(file)) {
      return List.of(
          "Writing to " + folder + " was cut off before it began. The files are as they were.");
    }
    List<String> remarks =
        new ArrayList<>(finish(Json.read(Disk.read(file, file.toString()), Journal.class)));
    remarks.addFirst("Writing to " + folder + " was cut off, and has now been completed.");
    return remarks;
  }

  private Journal stageAll() throws IOException {
    for (Map.Entry<String, String> file : expected.entrySet()) {
      if (!Journal.fingerprint(folder.resolve(file.getKey())).equals(file.getValue())) {
        throw new WriteException(
            folder.resolve(file.getKey()) + " was changed by someone else, so nothing is written.");
      }
    }
    List<Journal.Step> steps = new ArrayList<>();
    for (Map.Entry<String, Optional<byte[]>> change : changes.entrySet()) {
      Path target = locate(change.getKey());
      try {
        requireWritablePlace(target);
        Set<PosixFilePermission> mode = modes.get(change.getKey());
        if (mode != null) {
          Path aside = staged(steps.size());
          Files.createFile(
              aside,
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
          Files.write(
              aside,
              change.getValue().orElseThrow(),
              StandardOpenOption.WRITE,
              StandardOpenOption.SYNC);
          Files.setPosixFilePermissions(aside, mode);
        } else if (change.getValue().isPresent()) {
          Disk.stage(target, staged(steps.size()), change.getValue().get());
        }
        steps.add(
            new Journal.Step(
                change.getKey(), Journal.fingerprint(target), change.getValue().isEmpty()));
      } catch (IOException e) {
        throw new WriteException(target, e);
      }
      afterEachStep.run();
    }
    Journal journal = new Journal(steps);
    Disk.write(staging.resolve(Journal.FILE_NAME), Json.write(journal).getBytes(UTF_8));
    afterEachStep.run();
    return journal;
  }

  private List<String> finish(Journal journal) throws IOException {
    List<String> remarks = new ArrayList<>();
    for (int index = 0; index < journal.steps().size(); index++) {
      Journal.Step step = journal.steps().get(index);
      Path target = locate(step.path());
      boolean untouched = Journal.fingerprint(target).equals(step.before());
      if (step.remove()) {
        if (untouched) {
          // The name goes, not what a link under that name leads to.
          Path name = folder.resolve(step.path());
          Files.deleteIfExists(
              inside(
                  Disk.real(requireNonNull(name.getParent())).resolve(name.getFileName()),
                  step.path()));
        }
      } else if (Files.isRegularFile(staged(index), LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(requireNonNull(target.getParent()));
        if (untouched) {
          Files.move(staged(index), target, StandardCopyOption.ATOMIC_MOVE);
        } else {
          Path beside =
              Files.createTempFile(target.getParent(), target.getFileName() + ".", ".unsaved");
          Files.move(staged(index), beside, StandardCopyOption.ATOMIC_MOVE);
          remarks.add(
              step.path()
                  + " has changed since, and is kept. What was being written is in "
                  + beside.getFileName()
                  + ".");
        }
      }
      afterEachStep.run();
    }
    Files.delete(staging.resolve(Journal.FILE_NAME));
    return remarks;
  }

  private Path locate(String path) {
    Path target = inside(Disk.real(folder.resolve(path)), path);
    if (Files.isSymbolicLink(target) || Files.isDirectory(target)) {
      throw new WriteException(
          folder.resolve(path) + ": cannot be written: it is a folder or a broken link");
    }
    return target;
  }

  private Path inside(Path target, String path) {
    if (!target.startsWith(folder) || target.startsWith(staging)) {
      throw new WriteException(
          path + " leads to " + target + ", outside " + folder + ", so it is not written");
    }
    return target;
  }

  /** Found out now, since a rename that fails later would leave the set half replaced. */
  private static void requireWritablePlace(Path target) throws IOException {
    Path place = requireNonNull(target.getParent());
    while (!Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
      place = requireNonNull(place.getParent());
    }
    if (!Files.isDirectory(place)) {
      throw new FileAlreadyExistsException(place.toString());
    }
    if (!Files.isWritable(place)) {
      throw new AccessDeniedException(place.toString());
    }
  }

  private Path staged(int index) {
    return staging.resolve(Integer.toString(index));
  }

  private interface Work {
    List<String> run() throws IOException;
  }

  /** The lock keeps a check from clearing away what a running save has staged. */
  private List<String> locked(Work work) {
    synchronized (Transaction.class) {
      try {
        Files.createDirectories(folder);
        if (!Files.isDirectory(staging, LinkOption.NOFOLLOW_LINKS)) {
          Files.createDirectory(staging);
        }
        try (FileChannel channel =
                FileChannel.open(
                    staging.resolve(LOCK),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
            FileLock _ = channel.lock()) {
          return runAndTidy(work);
        }
      } catch (IOException e) {
        throw new WriteException(folder, e);
      }
    }
  }

  private List<String> runAndTidy(Work work) throws IOException {
    try {
      // Gone if its owner finished while this waited for the lock.
      List<String> remarks = Files.exists(staging) ? work.run() : List.of();
      tidy();
      return remarks;
    } catch (IOException | RuntimeException e) {
      tidy();
      throw e;
    }
  }

  private void tidy() throws IOException {
    if (Files.exists(staging) && !Files.exists(staging.resolve(Journal.FILE_NAME))) {
      try (Stream<Path> leftovers = Files.list(staging)) {
        for (Path leftover : leftovers.toList()) {
          Files.delete(leftover);
        }
      }
      Files.delete(staging);
    }
  }
}
