package dev.slurmloom.design;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where in a design an Include line's file may be. */
public final class IncludePaths {
  private IncludePaths() {}

  /**
   * The paths to try, in order. A folder is usually a copy of /etc/slurm, so an absolute path is
   * looked for beside slurm.conf first, by ever shorter tails of it.
   */
  public static List<String> candidates(String written, String includingFile, Release release) {
    if (!written.startsWith("/")) {
      String folder = includingFile.substring(0, includingFile.lastIndexOf('/') + 1);
      boolean fromRoot = release.has(Behaviour.INCLUDE_RELATIVE_TO_SLURM_CONF);
      return List.of(normalise(fromRoot ? written : folder + written));
    }
    String absolute = normalise(written);
    return Stream.concat(
            tails(absolute).stream().filter(tail -> !tail.equals(includingFile)),
            Stream.of(absolute))
        .toList();
  }

  /** A path as seen from the configuration folder, if it is relative or under /etc/slurm. */
  static Optional<String> insideFolder(String written) {
    String path = normalise(written).replaceFirst("^/etc/slurm[^/]*/", "");
    return Optional.of(path).filter(_ -> !path.startsWith("/") && !path.startsWith("../"));
  }

  /** What follows each slash of an absolute path, longest first. */
  static List<String> tails(String absolute) {
    List<String> tails = new ArrayList<>();
    for (int slash = 0; slash >= 0; slash = absolute.indexOf('/', slash + 1)) {
      tails.add(absolute.substring(slash + 1));
    }
    return tails;
  }

  /** Slurm's paths are POSIX ones on every platform, so {@code java.nio.file.Path} will not do. */
  public static String normalise(String path) {
    boolean absolute = path.startsWith("/");
    List<String> parts = new ArrayList<>();
    for (String part : path.split("/")) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".") && !(absolute && part.equals(".."))) {
        parts.add(part);
      }
    }
    return (absolute ? "/" : "") + String.join("/", parts);
  }
}
