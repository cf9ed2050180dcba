package dev.slurmloom.workspace.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Json;
import dev.slurmloom.text.SourceText;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of unsaved work on the disk, so that the next start can offer it back after a crash.
 * Each process has one file, named after it; a file whose process is gone is an orphan.
 */
public final class CrashRecovery {
  private static final int VERSION = 1;
  private static final String SUFFIX = ".json";

  /** Work that a window did not live to save. */
  public record Orphan(Path file, Instant written, OpenedDesign document) {
    public void discard() {
      Disk.delete(file);
    }
  }

  record KeptFile(String path, FileRole role, @Nullable String outside, String raw) {}

  record KeptDesign(List<KeptFile> files, String notes) {}

  /** The folder as it was read, so that what others have changed since is still noticed. */
  record KeptFolder(
      String path, List<String> opened, KeptDesign saved, @Nullable String notesFile) {}

  record Kept(int formatVersion, KeptDesign design, @Nullable KeptFolder folder) {}

  private final Path directory;
  private final Path own;

  public CrashRecovery(Path directory) {
    this(directory, nameOf(ProcessHandle.current()));
  }

  CrashRecovery(Path directory, String name) {
    this.directory = directory;
    this.own = directory.resolve(name);
  }

  /** Throws {@link WriteException}. */
  public void keep(Design design, @Nullable DesignFolder folder) {
    KeptFolder home =
        folder == null
            ? null
            : new KeptFolder(
                folder.path().toString(),
                folder.opened().stream().map(Path::toString).toList(),
                kept(folder.saved()),
                folder.notesFile());
    Disk.createPrivateFolder(directory);
    Disk.write(own, Json.write(new Kept(VERSION, kept(design), home)).getBytes(UTF_8));
  }

  public void forget() {
    Disk.delete(own);
  }

  /** Files that cannot be read, such as a newer version's, are passed over and left alone. */
  public Optional<Orphan> newestOrphan() {
    File[] files = directory.toFile().listFiles((_, name) -> name.matches("\\d{1,18}-\\d+\\.json"));
    return Arrays.stream(files == null ? new File[0] : files)
        .filter(file -> !isAlive(file.getName()))
        .sorted(comparingLong(File::lastModified).reversed())
        .flatMap(file -> read(file).stream())
        .findFirst();
  }

  private static Optional<Orphan> read(File file) {
    try {
      Kept kept = Json.read(Disk.read(file.toPath(), file.toString()), Kept.class);
      if (kept.formatVersion != VERSION) {
        return Optional.empty();
      }
      KeptFolder home = kept.folder;
      DesignFolder folder =
          home == null
              ? null
              : new DesignFolder(
                  Path.of(home.path),
                  home.opened.stream().map(Path::of).toList(),
                  restored(home.saved),
                  home.notesFile);
      return Optional.of(
          new Orphan(
              file.toPath(),
              Instant.ofEpochMilli(file.lastModified()),
              new OpenedDesign(restored(kept.design), folder, List.of())));
    } catch (InputException _) {
      return Optional.empty();
    }
  }

  private static boolean isAlive(String name) {
    return ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('-'))))
        .filter(process -> nameOf(process).equals(name))
        .isPresent();
  }

  /** With the time of its start, since process ids come round again. */
  private static String nameOf(ProcessHandle process) {
    return process.pid()
        + "-"
        + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L)
        + SUFFIX;
  }

  private static KeptDesign kept(Design design) {
    return new KeptDesign(
        design.files().values().stream()
            .map(
                file -> new KeptFile(file.path(), file.role(), file.outside(), file.source().raw()))
            .toList(),
        NotesFormat.write(design.notes()).raw());
  }

  private static Design restored(KeptDesign kept) {
    Design design =
        new Design(new TreeMap<>(), NotesFormat.read(new SourceText(Notes.FILE_NAME, kept.notes)));
    for (KeptFile file : kept.files) {
      design =
          design.with(new DesignFile(new SourceText(file.path, file.raw), file.role, file.outside));
    }
    return design;
  }
}
