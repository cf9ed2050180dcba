package dev.slurmloom.workspace.open;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.UnfinishedWrite;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.workspace.save.DesignFolder;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the paths that a user gave into one design. */
public final class DesignOpener {
  private record Named(Path path, SourceText source, FileRole role) {}

  /**
   * One pass over a design's files.
   *
   * @param seen the raw bytes at each path that was looked at; empty where there was no file
   */
  private record Reading(DesignFolder folder, Map<Path, Optional<String>> seen) {
    boolean isCurrent() {
      return seen.entrySet().stream().allMatch(file -> now(file.getKey()).equals(file.getValue()));
    }

    private static Optional<String> now(Path file) {
      return Optional.of(file)
          .filter(Files::isRegularFile)
          .map(path -> Disk.read(path, path.toString()).raw());
    }
  }

  private static final int ATTEMPTS = 100;

  private DesignOpener() {}

  /**
   * Opens a folder, a slurm.conf with what lies beside it, or a topology file alone. Further files
   * take the place of the folder's own, and foreign inputs are imported: see {@link InputPaths}.
   *
   * @throws InputException if a path cannot be read, or is none of these
   */
  public static OpenedDesign open(List<Path> paths) {
    return InputPaths.read(paths).combined(ImportOptions.NONE, null);
  }

  static OpenedDesign openOwn(List<Path> paths, Function<Path, SourceText> sources) {
    List<Path> folders =
        paths.stream()
            .flatMap(path -> folderMeant(path).stream())
            .map(Disk::real)
            .distinct()
            .toList();
    if (folders.size() > 1) {
      throw new InputException(folders.get(1) + ": only one design can be opened at a time");
    }
    List<Path> files = paths.stream().filter(path -> folderMeant(path).isEmpty()).toList();
    List<Path> places =
        Stream.concat(folders.stream(), files.stream().map(DesignOpener::parent))
            .distinct()
            .toList();
    // Reading takes no lock. Instead the files are read, checked for a write under way, and read
    // again: if nothing changed, they belong together.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Map<Path, SourceText> given = new LinkedHashMap<>();
      for (Path file : files) {
        given.put(
            file,
            attempt > 0 && canBeReadAgain(file)
                ? Disk.read(file, file.toString())
                : sources.apply(file));
      }
      try {
        Reading reading = read(paths, folders, given);
        List<String> remarks = unfinishedWrites(places);
        if (reading.isCurrent()) {
          Design design = reading.folder.saved();
          return new OpenedDesign(design, reading.folder, remarks);
        }
      } catch (InputException e) {
        if (attempt > 0 || places.stream().noneMatch(WriteTransaction::wasCutOff)) {
          throw e;
        }
        unfinishedWrites(places);
      }
    }
    throw new InputException(paths.getFirst() + ": its files keep changing while they are read");
  }

  /**
   * Completes any write that was cut off in the design or federation that some paths mean. For
   * those who open it in order to write.
   *
   * @return what was done, in sentences
   * @throws WriteException if it cannot
   */
  public static List<String> completeWrites(List<Path> paths) {
    List<Path> folders = paths.stream().flatMap(path -> folderMeant(path).stream()).toList();
    List<String> remarks = new ArrayList<>();
    (folders.isEmpty() ? paths.stream().map(DesignOpener::parent) : folders.stream())
        .forEach(folder -> remarks.addAll(WriteTransaction.recover(folder)));
    for (Federation federation : Federation.at(paths).stream().toList()) {
      for (String member : federation.members()) {
        try {
          remarks.addAll(WriteTransaction.recover(federation.folderOf(member)));
        } catch (InputException _) {
          // Opening the member reports it.
        }
      }
    }
    return remarks;
  }

  private static Reading read(List<Path> paths, List<Path> folders, Map<Path, SourceText> given) {
    List<Named> named =
        given.entrySet().stream().map(file -> identify(file.getKey(), file.getValue())).toList();
    requireOneOfEachRole(named);
    Optional<Named> slurmConf =
        named.stream().filter(file -> file.role == FileRole.SLURM_CONF).findFirst();
    Path folder =
        folders.isEmpty() ? parent(slurmConf.orElseGet(named::getFirst).path) : folders.getFirst();

    FolderReader reader = new FolderReader(folder);
    named.forEach(file -> reader.add(file.path, file.source, file.role));
    if (!folders.isEmpty() || slurmConf.isPresent()) {
      reader.addNamedByRole();
    }
    reader.addIncludes();

    Path notesPath = folder.resolve(Notes.FILE_NAME);
    SourceText notes =
        Files.isRegularFile(notesPath) ? Disk.read(notesPath, Notes.FILE_NAME) : null;
    Design design =
        new Design(reader.files(), notes == null ? Notes.EMPTY : NotesFormat.read(notes));
    if (Stream.of(
            FileRole.SLURM_CONF, FileRole.TOPOLOGY_CONF, FileRole.TOPOLOGY_YAML, FileRole.CABLES)
        .noneMatch(design::has)) {
      throw new InputException(
          paths.getFirst()
              + ": found no slurm.conf, topology.conf or topology.yaml. Name a file outright if it"
              + " is called something else.");
    }
    List<Path> opened = paths.stream().map(Path::toAbsolutePath).toList();
    Map<Path, Optional<String>> seen = new HashMap<>(reader.seen());
    seen.put(notesPath, Optional.ofNullable(notes).map(SourceText::raw));
    named.stream()
        .filter(file -> canBeReadAgain(file.path))
        .forEach(file -> seen.put(file.path, Optional.of(file.source.raw())));
    return new Reading(
        new DesignFolder(folder, opened, design, notes == null ? null : notes.raw()), seen);
  }

  private static boolean canBeReadAgain(Path file) {
    return Files.isRegularFile(file) && !file.startsWith("/dev");
  }

  /** A folder as it is now. Throws {@link InputException}. */
  public static DesignFolder reread(DesignFolder folder) {
    return requireNonNull(open(folder.opened()).folder());
  }

  /** The files that a design's Include lines name and it does not hold yet, as after typing one. */
  public static List<DesignFile> newlyIncluded(Design design, Path folder) {
    FolderReader reader = new FolderReader(folder);
    reader.addAll(design);
    reader.addIncludes();
    return reader.files().values().stream()
        .filter(file -> design.file(file.path()).isEmpty())
        .toList();
  }

  private static Optional<Path> folderMeant(Path path) {
    if (Files.isDirectory(path)) {
      return Optional.of(path);
    }
    return path.endsWith(Notes.FILE_NAME) && Files.exists(path)
        ? Optional.of(parent(path))
        : Optional.empty();
  }

  private static Path parent(Path file) {
    return Disk.real(requireNonNull(file.toAbsolutePath().getParent()));
  }

  /** Throws {@link InputException} if a folder holds only part of a write. */
  private static List<String> unfinishedWrites(List<Path> folders) {
    return folders.stream()
        .flatMap(folder -> UnfinishedWrite.in(folder).map(write -> remark(write, folder)).stream())
        .toList();
  }

  private static String remark(UnfinishedWrite write, Path folder) {
    String subject = "Writing to " + folder;
    String remedy = " Opening it in the window, or 'slurmloom fix --write', completes the write.";
    return switch (write) {
      case PREPARING -> subject + " is under way, or was cut off before it changed a file.";
      case WHOLE -> subject + " was cut off. Its files are read as they are." + remedy;
      case HALF ->
          throw new InputException(
              subject
                  + " was cut off, so its files may be part old and part new."
                  + remedy
                  + " To keep the files as they are, remove "
                  + folder.resolve(WriteTransaction.STAGING)
                  + ".");
    };
  }

  private static Named identify(Path path, SourceText source) {
    FileRole role =
        FileRoleGuess.of(source, String.valueOf(path.getFileName()))
            .orElseThrow(
                () ->
                    new InputException(
                        source.span(0, 0),
                        "is not a slurm.conf, a topology file or anything else that slurmloom"
                            + " reads"));
    return new Named(path, source, role);
  }

  private static void requireOneOfEachRole(List<Named> named) {
    Map<FileRole, Path> seen = new EnumMap<>(FileRole.class);
    for (Named file : named) {
      Path first = seen.putIfAbsent(file.role, file.path);
      if (first != null && !Disk.real(first).equals(Disk.real(file.path))) {
        throw new InputException(
            file.path
                + ": is a second "
                + file.role.fileName()
                + ", after "
                + first
                + "; a design has one");
      }
    }
  }
}
