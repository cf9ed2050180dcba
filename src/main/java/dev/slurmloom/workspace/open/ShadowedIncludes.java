package dev.slurmloom.workspace.open;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Include;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Include lines with an absolute path, for which a namesake in the folder is read although the file
 * that they name is there too, and differs.
 */
final class ShadowedIncludes {
  private ShadowedIncludes() {}

  /** A sentence for each. */
  static List<String> remarks(Design design) {
    return FileRole.withIncludes().stream()
        .flatMap(role -> includes(role, design).stream())
        .flatMap(include -> remark(include).stream())
        .distinct()
        .toList();
  }

  private static List<Include> includes(FileRole role, Design design) {
    try {
      return IncludeWalk.from(role, design, Release.newest()).includes();
    } catch (LimitException _) {
      // Resolving reports it.
      return List.of();
    }
  }

  private static Optional<String> remark(Include include) {
    DesignFile read = include.file();
    if (read == null) {
      return Optional.empty();
    }
    String named = include.candidates().getLast();
    if (!named.startsWith("/") || named.equals(read.path()) || !differs(named, read)) {
      return Optional.empty();
    }
    return Optional.of(
        "%s includes %s, but the %s beside slurm.conf is read in its place, and the two differ. If that copy is stale, remove or update it."
            .formatted(include.path().span(), named, read.path()));
  }

  private static boolean differs(String named, DesignFile read) {
    try {
      Path file = Path.of(named);
      return Files.isRegularFile(file)
          && !FileRole.isSecret(Disk.real(file).toString())
          && !Disk.read(file, named).raw().equals(read.source().raw());
    } catch (InputException | InvalidPathException _) {
      // What cannot be read here is no better guide than the copy.
      return false;
    }
  }
}
