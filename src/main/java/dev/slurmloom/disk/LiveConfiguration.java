package dev.slurmloom.disk;

import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Pair;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where this machine's Slurm reads its configuration: {@code /etc/slurm*}, the folder of {@code
 * $SLURM_CONF}, and whatever the links in those lead to. Of a folder that serves other ends too,
 * such as a home, only Slurm's files count. Nothing is ever written there.
 */
public final class LiveConfiguration {
  private static final String PREFIX = "slurm";

  private static final Pattern SLURMS_FILE =
      Pattern.compile(
          ".+\\.(conf|lua|key|jwks|pem)|(topology|namespace|resources|rpc_queue)\\.yaml");
  private static final Pattern GENERAL_FOLDER =
      Pattern.compile(
          "/(etc|opt|srv|mnt|tmp|var|var/tmp|usr/local|scratch|(home|Users)(/[^/]+)?)?");

  private final Path etc;
  private final List<Path> places = new ArrayList<>();
  private @Nullable Path generalFolder;

  LiveConfiguration(Path root, @Nullable String slurmConf, @Nullable String home) {
    etc = Disk.real(root.resolve("etc"));
    List<Path> folders = new ArrayList<>(entries(etc, LiveConfiguration::hasSlurmsName));
    Path file = pathOf(root, slurmConf).orElse(null);
    if (file != null) {
      boolean isFolder = Files.isDirectory(file);
      Path folder = isFolder ? file : Objects.requireNonNullElse(file.getParent(), root);
      if (isGeneral(folder, pathOf(root, home))) {
        generalFolder = Disk.real(folder);
        addWithIncludes(isFolder ? file.resolve("slurm.conf") : file, folder, "");
        for (Path each : entries(folder, LiveConfiguration::isSlurmsFile)) {
          if (each.toString().endsWith(".conf")) {
            addWithIncludes(each, folder, "");
          } else {
            places.add(Disk.real(each));
          }
        }
      } else {
        folders.add(folder);
      }
    }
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
    return new LiveConfiguration(
        root == null ? absolute : root, System.getenv("SLURM_CONF"), System.getenv("HOME"));
  }

  /** Why nothing may be written at a path, as a sentence, if that is so. */
  public Optional<String> refusal(Path path) {
    Path real = Disk.real(path);
    for (Path above = real; above != null; above = above.getParent()) {
      if (isLive(above)) {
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
        || (generalFolder != null && generalFolder.equals(path.getParent()) && isSlurmsFile(path))
        || places.stream().anyMatch(place -> isSame(place, path));
  }

  private static boolean isGeneral(Path folder, Optional<Path> home) {
    Path real = Disk.real(folder);
    return GENERAL_FOLDER.matcher(real.toString()).matches()
        || home.filter(each -> Disk.real(each).startsWith(real)).isPresent();
  }

  private static boolean isSlurmsFile(Path path) {
    return SLURMS_FILE.matcher(String.valueOf(path.getFileName())).matches()
        && !Files.isDirectory(path);
  }

  /** Returns the cluster's name as it stands after the file, since an include may hold it. */
  private String addWithIncludes(Path file, Path folder, String nameBefore) {
    String cluster = nameBefore;
    Path real = Disk.real(file);
    if (places.contains(real) || !Files.isRegularFile(real)) {
      return cluster;
    }
    places.add(real);
    for (ConfLine line : linesOf(real)) {
      Pair include = line.include();
      if (line.startsWith("ClusterName")) {
        cluster = line.head().value().toLowerCase(Locale.ROOT);
      } else if (include != null && include.value().indexOf('\0') < 0) {
        String path = include.value().replace("%c", cluster);
        // Releases differ in the folder from which a nested include starts.
        cluster = addWithIncludes(folder.resolve(path), folder, cluster);
        cluster = addWithIncludes(file.resolveSibling(path), folder, cluster);
      }
    }
    return cluster;
  }

  private static List<ConfLine> linesOf(Path file) {
    try {
      return ConfLine.allIn(Disk.read(file, file.toString()));
    } catch (InputException _) {
      return List.of();
    }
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

  private static Optional<Path> pathOf(Path root, @Nullable String variable) {
    if (variable == null || variable.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(root.getFileSystem().getPath(variable).toAbsolutePath());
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
