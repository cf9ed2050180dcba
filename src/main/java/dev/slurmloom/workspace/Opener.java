package dev.slurmloom.workspace;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Notes;
import dev.slurmloom.design.NotesFormat;
import dev.slurmloom.discovery.tree.ImportOptions;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.Transaction;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SourceText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the paths that a user gave into one design. */
public final class Opener {
  private record Named(Path path, SourceText source, FileRole role) {}

  private Opener() {}

  /**
   * Opens a folder, a slurm.conf with what lies beside it, or a topology file alone. Further files
   * take the place of the folder's own, and foreign inputs are imported: see {@link Inputs}.
   *
   * @throws InputException if a path cannot be read, or is none of these
   */
  public static Document open(List<Path> paths) {
    return Inputs.read(paths).combined(ImportOptions.NONE, null);
  }

  static Document openOwn(List<Path> paths, Function<Path, SourceText> sources) {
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
    List<String> remarks = new ArrayList<>();
    Stream.concat(folders.stream(), files.stream().map(Opener::parent))
        .distinct()
        .forEach(folder -> remarks.addAll(recover(folder)));

    List<Named> named = files.stream().map(path -> identify(path, sources.apply(path))).toList();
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
    if (Stream.of(FileRole.SLURM_CONF, FileRole.TOPOLOGY_CONF, FileRole.TOPOLOGY_YAML)
        .noneMatch(design::has)) {
      throw new InputException(
          paths.getFirst()
              + ": found no slurm.conf, topology.conf or topology.yaml. Name a file outright if it"
              + " is called something else.");
    }
    List<Path> opened = paths.stream().map(Path::toAbsolutePath).toList();
    return new Document(
        design,
        new DesignFolder(folder, opened, design, notes == null ? null : notes.raw()),
        remarks);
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

  private static List<String> recover(Path folder) {
    try {
      return Transaction.recover(folder);
    } catch (WriteException e) {
      return List.of(
          "Writing to "
              + folder
              + " was cut off, so its files may be out of step. "
              + e.getMessage());
    }
  }

  private static Named identify(Path path, SourceText source) {
    FileRole role =
        RoleGuess.of(source, String.valueOf(path.getFileName()))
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
