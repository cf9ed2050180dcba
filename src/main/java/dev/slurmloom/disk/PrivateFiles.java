package dev.slurmloom.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.Set;

/** Tells the files that other users cannot read. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** The mode of such a file; empty for any other, and where the file system has no modes. */
  public static Optional<Set<PosixFilePermission>> of(Path file) {
    try {
      return Optional.of(Files.getPosixFilePermissions(file))
          .filter(mode -> !mode.contains(PosixFilePermission.OTHERS_READ));
    } catch (IOException | UnsupportedOperationException _) {
      return Optional.empty();
    }
  }
}
