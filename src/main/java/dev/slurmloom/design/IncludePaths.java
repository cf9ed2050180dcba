package dev.slurmloom.design;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;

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
    List<String> candidates = new ArrayList<>();
    for (int slash = 0; slash >= 0; slash = absolute.indexOf('/', slash + 1)) {
      String tail = absolute.substring(slash + 1);
      if (!tail.equals(includingFile)) {
        candidates.add(tail);
      }
    }
    candidates.add(absolute);
    return List.copyOf(candidates);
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
