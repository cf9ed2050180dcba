package dev.slurmloom.disk;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where this machine's Slurm reads its configuration: {@code /etc/slurm*}, the folder of {@code
 * $SLURM_CONF}, and whatever the links in those lead to. Nothing is ever written there.
 */
public final class LiveConfiguration {
  private static final String PREFIX = "slurm";

  private final Path etc;
  private final List<Path> places = new ArrayList<>();

  LiveConfiguration(Path root, @Nullable String slurmConf) {
    etc = Disk.real(root.resolve("etc"));
    List<Path> folders = new ArrayList<>(entries(etc, LiveConfiguration::hasSlurmsName));
    folderOf(root, slurmConf).ifPresent(folders::add);
    for (Path folder : folders) {
      Stream.concat(Stream.of(folder), entries(folder, Files::isSymbolicLink).stream())
          .map(Disk::real)
          .forEach(places::add);
    }
  }

  /** As it is now, on the file system of a path. */
  public static LiveConfiguration around(Path path) {
    Path absolute = path.toAbsolutePath();
    Path root = absolute.getRoot();
    return new LiveConfiguration(root == null ? absolute : root, System.getenv("SLURM_CONF"));
  }

  /** Why nothing may be written at a path, as a sentence, if that is so. */
  public Optional<String> refusal(Path path) {
    Path real = Disk.real(path);
    for (Path above = real; above != null; above = above.getParent()) {
      // A slurm.conf in the root does not make the whole disk Slurm's.
      boolean tooWide = above.getParent() == null && real.getNameCount() > 1;
      if (!tooWide && isLive(above)) {
        return Optional.of(
            path
                + (above.equals(path) ? " is" : " is in")
                + " Slurm's live configuration, so it is read-only.");
      }
    }
    return Optional.empty();
  }

  void requireOutside(Path path) {
    Optional<String> refusal = refusal(path);
    if (refusal.isPresent()) {
      throw new WriteException(refusal.get() + " Choose another folder.");
    }
  }

  private boolean isLive(Path path) {
    return (etc.equals(path.getParent()) && hasSlurmsName(path))
        || places.stream().anyMatch(place -> isSame(place, path));
  }

  private static boolean hasSlurmsName(Path path) {
    return String.valueOf(path.getFileName()).regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  /** Also under another mount point, or in another letter case. */
  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException _) {
      return false;
    }
  }

  private static Optional<Path> folderOf(Path root, @Nullable String slurmConf) {
    if (slurmConf == null || slurmConf.isEmpty()) {
      return Optional.empty();
    }
    try {
      Path file = root.getFileSystem().getPath(slurmConf).toAbsolutePath();
      return Optional.ofNullable(Files.isDirectory(file) ? file : file.getParent());
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private static List<Path> entries(Path folder, DirectoryStream.Filter<Path> wanted) {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, wanted)) {
      entries.forEach(found::add);
      return found;
    } catch (IOException | DirectoryIteratorException _) {
      return found;
    }
  }
}
