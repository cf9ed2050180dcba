package dev.slurmloom.workspace.save;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.LiveConfiguration;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder that a design is kept in, as it was when last read or written.
 *
 * @param opened the paths that open it again
 * @param notesFile slurmloom.json's raw bytes, which may be laid out by hand; null if there is none
 */
public record DesignFolder(Path path, List<Path> opened, Design saved, @Nullable String notesFile) {
  /** A folder that holds nothing of the design yet. */
  public static DesignFolder empty(Path path) {
    Path real = Disk.real(path);
    return new DesignFolder(real, List.of(real), Design.EMPTY, null);
  }

  /** The names under which a folder is searched for a design's files. */
  static Stream<String> usualNames() {
    return Stream.concat(
        FileRole.inFolder().stream().map(FileRole::fileName), Stream.of(Notes.FILE_NAME));
  }

  /** Why nothing may be saved here, as a sentence, if that is so. */
  public Optional<String> readOnlyReason() {
    LiveConfiguration live = LiveConfiguration.around(path);
    Path slurmConf = path.resolve(FileRole.SLURM_CONF.fileName());
    // A slurm.conf that is itself a link is read-only already, and leaves the rest free.
    Optional<String> refusal =
        live.refusal(path)
            .or(() -> Files.isSymbolicLink(slurmConf) ? Optional.empty() : live.refusal(slurmConf));
    if (refusal.isPresent()) {
      return refusal;
    }
    return Files.exists(path) && !Files.isWritable(path)
        ? Optional.of(path + " cannot be written, so it is read-only.")
        : Optional.empty();
  }

  /** Whether a path leads to a file of the design, or to one that would be opened as part of it. */
  public boolean owns(Path file) {
    return Stream.concat(usualNames(), saved.files().keySet().stream())
        .map(name -> Disk.real(path.resolve(name)))
        .anyMatch(Disk.real(file)::equals);
  }

  /** Whether saving a design here would change nothing. */
  public boolean holds(Design design) {
    return design.notes().equals(saved.notes()) && fileChanges(design).isEmpty();
  }

  /** This folder, now known to hold some more files. */
  public DesignFolder holding(List<DesignFile> files) {
    return new DesignFolder(path, opened, saved.withAll(files), notesFile);
  }

  /** What saving a design here would change. */
  public List<FileChange> changes(Design design) {
    List<FileChange> changes = new ArrayList<>(fileChanges(design));
    if (!design.notes().equals(saved.notes())) {
      changes.add(
          new FileChange(Notes.FILE_NAME, notesFile, NotesFormat.write(design.notes()).raw()));
    }
    return changes;
  }

  /** The files that saving would replace although someone else has changed or made them since. */
  public List<String> conflicts(Design design) {
    return changes(design).stream()
        .filter(change -> conflicts(change, onDisk(change.path())))
        .map(FileChange::path)
        .toList();
  }

  /**
   * Writes the files that changed, all or none.
   *
   * @throws WriteException if it cannot, or if there are {@link #conflicts}
   */
  public DesignFolder save(Design design) {
    return write(design, false, Map.of());
  }

  /** Likewise, and gives some of the files, by path, a mode of their own. */
  DesignFolder save(Design design, Map<String, Set<PosixFilePermission>> modes) {
    return write(design, false, modes);
  }

  /** Saves in spite of any conflicts, once the user has agreed to that. */
  public DesignFolder overwrite(Design design) {
    return write(design, true, Map.of());
  }

  private static boolean conflicts(FileChange change, @Nullable String now) {
    return !Objects.equals(now, change.before()) && !Objects.equals(now, change.after());
  }

  private DesignFolder write(
      Design design, boolean overConflicts, Map<String, Set<PosixFilePermission>> modes) {
    readOnlyReason()
        .ifPresent(
            reason -> {
              throw new WriteException(reason + " Work on a copy.");
            });
    String notesNow = onDisk(Notes.FILE_NAME);
    if (notesNow != null && NotesFormat.isNewer(new SourceText(Notes.FILE_NAME, notesNow))) {
      throw new WriteException(
          path.resolve(Notes.FILE_NAME)
              + " now has a newer format than this slurmloom reads, so nothing is written.");
    }
    WriteTransaction transaction = new WriteTransaction(path);
    String notes = notesFile;
    for (FileChange change : changes(design)) {
      String now = onDisk(change.path());
      if (!overConflicts && conflicts(change, now)) {
        throw WriteException.changedBySomeoneElse(path.resolve(change.path()));
      }
      transaction.expect(change.path(), now == null ? null : Bytes.of(now));
      String after = change.after();
      Set<PosixFilePermission> mode = modes.get(change.path());
      if (after == null) {
        transaction.remove(change.path());
      } else if (mode != null) {
        transaction.write(change.path(), Bytes.of(after), mode);
      } else {
        transaction.write(change.path(), Bytes.of(after));
      }
      notes = change.path().equals(Notes.FILE_NAME) ? after : notes;
    }
    transaction.commit();
    return new DesignFolder(
        path, opened.stream().allMatch(Files::exists) ? opened : List.of(path), design, notes);
  }

  /** Changes whenever a file that the design has, or would gain, is touched; cheap to ask often. */
  public String stamp() {
    Stream<Path> named = usualNames().map(path::resolve);
    Stream<Path> held =
        saved.files().values().stream()
            .map(file -> path.resolve(Objects.requireNonNullElse(file.outside(), file.path())));
    return Stream.concat(named, held)
        .map(Path::toFile)
        .map(file -> file.lastModified() + "/" + file.length())
        .collect(Collectors.joining(" "));
  }

  /**
   * An included file that the design has let go of stays on the disk: something else may use it.
   */
  private List<FileChange> fileChanges(Design design) {
    return FileChange.between(writable(saved), writable(design)).stream()
        .filter(
            change ->
                change.after() != null
                    || saved.file(change.path()).orElseThrow().role() != FileRole.INCLUDED)
        .toList();
  }

  private @Nullable String onDisk(String name) {
    Path file = path.resolve(name);
    return Files.isRegularFile(file) ? Disk.read(file, name).raw() : null;
  }

  private static Map<String, String> writable(Design design) {
    return design.files().values().stream()
        .filter(file -> !file.isReadOnly())
        .collect(Collectors.toMap(DesignFile::path, file -> file.source().raw()));
  }
}
