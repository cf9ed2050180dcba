package dev.slurmloom.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.slurmloom.syntax.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The place in a folder where new files wait, and the way from there to their own places. */
final class StagingFolder {
  interface Work {
    List<String> run() throws IOException;
  }

  private final Path folder;
  private final Path path;
  private final LiveConfiguration live;

  /** Takes a real path. Throws {@link WriteException} if it is Slurm's live configuration. */
  StagingFolder(Path folder) {
    this.folder = folder;
    this.path = folder.resolve(WriteTransaction.STAGING);
    live = LiveConfiguration.around(folder);
    live.requireOutside(folder);
  }

  /** Runs work as the folder's only writer. A folder that was made for nothing goes again. */
  List<String> locked(Work work) {
    Path existing = FileAccess.nearestExisting(folder);
    try (FolderLock _ = FolderLock.acquire(path)) {
      try {
        List<String> remarks = work.run();
        clear();
        return remarks;
      } catch (IOException | RuntimeException e) {
        clear();
        throw e;
      }
    } catch (IOException e) {
      throw new WriteException(folder, e);
    } finally {
      removeEmptyFoldersBelow(existing);
    }
  }

  /** Completes or drops what a writer that was cut off has left, and says which. */
  List<String> resume() throws IOException {
    List<String> remarks = new ArrayList<>();
    if (Files.isRegularFile(WriteJournal.fileIn(folder))) {
      remarks.add("Writing to " + folder + " was cut off, and has now been completed.");
      remarks.addAll(finish(WriteJournal.read(folder), () -> {}));
    } else if (!leftovers().isEmpty()) {
      remarks.add(
          "Writing to " + folder + " was cut off before it began. The files are as they were.");
    }
    clear();
    return remarks;
  }

  /** From here on the write is completed, by this process or the next. */
  void begin(WriteJournal journal) throws IOException {
    Disk.replace(WriteJournal.fileIn(folder), Json.write(journal).getBytes(UTF_8));
  }

  /** Puts each file in place, and gives a sentence on each that someone has changed since. */
  List<String> finish(WriteJournal journal, Runnable afterEachStep) throws IOException {
    List<String> remarks = new ArrayList<>();
    for (int index = 0; index < journal.steps().size(); index++) {
      WriteJournal.Step step = journal.steps().get(index);
      Path target = locate(step.path());
      Path staged = WriteJournal.staged(folder, index);
      String now = WriteJournal.fingerprint(target);
      if (step.remove()) {
        if (now.equals(step.before())) {
          Files.deleteIfExists(nameOf(step.path()));
        } else if (!now.equals(WriteJournal.ABSENT)) {
          remarks.add(step.path() + " has changed since, and is kept instead of being removed.");
        }
      } else if (Files.isRegularFile(staged, NOFOLLOW_LINKS)) {
        Path parent = requireNonNull(target.getParent());
        FileAccess.createFolders(parent);
        if (now.equals(step.before())) {
          Disk.rename(staged, target);
        } else {
          Path beside = Files.createTempFile(parent, target.getFileName() + ".", ".unsaved");
          Disk.rename(staged, beside);
          remarks.add(
              step.path()
                  + " has changed since, and is kept. What was being written is in "
                  + beside.getFileName()
                  + ".");
        }
      }
      afterEachStep.run();
    }
    Files.delete(WriteJournal.fileIn(folder));
    return remarks;
  }

  /** The file that a name leads to. Throws {@link WriteException} if that may not be written. */
  Path locate(String name) {
    Path named;
    try {
      named = folder.resolve(name);
    } catch (InvalidPathException _) {
      throw new WriteException(name + ": cannot be written: this system allows no such name");
    }
    Path target = allowed(Disk.real(named), name);
    if (Files.isSymbolicLink(target) || Files.isDirectory(target)) {
      throw new WriteException(named + ": cannot be written: it is a folder or a broken link");
    }
    return target;
  }

  /** Whether the disk takes A and a for one name. To be asked under the lock. */
  boolean ignoresCase() {
    return Files.exists(path.resolve(FolderLock.FILE_NAME.toUpperCase(Locale.ROOT)));
  }

  /** A removal takes the name, not what a link under that name leads to. */
  private Path nameOf(String name) {
    Path named = folder.resolve(name);
    return allowed(Disk.real(requireNonNull(named.getParent())).resolve(named.getFileName()), name);
  }

  private Path allowed(Path target, String name) {
    if (!target.startsWith(folder) || target.startsWith(path)) {
      throw new WriteException(
          name + " leads to " + target + ", outside " + folder + ", so it is not written");
    }
    live.requireOutside(target);
    return target;
  }

  private void clear() throws IOException {
    if (!Files.exists(WriteJournal.fileIn(folder))) {
      for (Path leftover : leftovers()) {
        Files.delete(leftover);
      }
    }
  }

  private List<Path> leftovers() throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      return entries.filter(entry -> !entry.endsWith(FolderLock.FILE_NAME)).toList();
    }
  }

  private void removeEmptyFoldersBelow(Path existing) {
    try {
      for (Path made = folder; !made.equals(existing); made = requireNonNull(made.getParent())) {
        Files.delete(made);
      }
    } catch (IOException _) {
      // It holds what was written.
    }
  }
}
