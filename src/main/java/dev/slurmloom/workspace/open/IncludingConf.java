package dev.slurmloom.workspace.open;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.syntax.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The slurm.conf that some files are parts of, as when a hook passes only the files that changed.
 */
final class IncludingConf {
  /** The file's own folder, and those above it: conf.d/gpu/nodes.conf is the deepest. */
  private static final int FOLDERS_TRIED = 3;

  private IncludingConf() {}

  /**
   * Empty unless one slurm.conf reaches every path, and some of them cannot be opened alone as
   * slurm.conf and a topology file can.
   */
  static Optional<Path> of(List<Path> paths) {
    if (!paths.stream().allMatch(Files::isRegularFile)
        || paths.stream().allMatch(IncludingConf::standsAlone)) {
      return Optional.empty();
    }
    Path first = paths.getFirst().toAbsolutePath().normalize();
    return Stream.iterate(first.getParent(), Objects::nonNull, Path::getParent)
        .limit(FOLDERS_TRIED)
        .map(folder -> folder.resolve(FileRole.SLURM_CONF.fileName()))
        .filter(conf -> Files.isRegularFile(conf) && reaches(conf, paths))
        .findFirst();
  }

  private static boolean standsAlone(Path path) {
    return Stream.of(FileRole.SLURM_CONF, FileRole.TOPOLOGY_CONF, FileRole.TOPOLOGY_YAML)
        .anyMatch(role -> path.endsWith(role.fileName()));
  }

  private static boolean reaches(Path conf, List<Path> paths) {
    Path folder = Disk.real(requireNonNull(conf.getParent()));
    FolderReader reader = new FolderReader(folder);
    try {
      reader.addNamedByRole();
      reader.addIncludes();
    } catch (InputException _) {
      // A design that was not named must not keep the named files from being opened.
      return false;
    }
    Set<Path> held =
        Stream.concat(reader.files().keySet().stream(), Stream.of(Notes.FILE_NAME))
            .map(name -> Disk.real(folder.resolve(name)))
            .collect(Collectors.toSet());
    return paths.stream().map(Disk::real).allMatch(held::contains);
  }
}
