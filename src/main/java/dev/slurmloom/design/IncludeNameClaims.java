package dev.slurmloom.design;

import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides which of two Include lines with one file name means the file beside slurm.conf. With
 * {@code Include nodes.conf} and {@code Include /site/gpu/nodes.conf} it is the first, whose path
 * is shorter; the second is looked for as {@code gpu/nodes.conf} or under its full path.
 */
final class IncludeNameClaims {
  private static final String USUAL_FOLDER = "/etc/slurm/";

  private final Map<String, String> byTail = new HashMap<>();

  private IncludeNameClaims(SourceText source) {
    for (ConfLine line : ConfLine.allIn(source)) {
      Pair include = line.include();
      if (include != null) {
        String path = plain(include.value());
        for (String tail : path.startsWith("/") ? IncludePaths.tails(path) : List.of(path)) {
          byTail.merge(tail, path, (one, other) -> other.length() < one.length() ? other : one);
        }
      }
    }
  }

  /**
   * The paths that an Include line may mean, without those that another Include line of its file
   * has a better claim to.
   */
  static List<String> free(List<String> candidates, Pair include) {
    if (candidates.size() == 1) {
      return candidates;
    }
    Map<String, String> owners =
        include.source().derived(IncludeNameClaims.class, IncludeNameClaims::new).byTail;
    String own = plain(include.value());
    return candidates.stream().filter(tail -> owners.getOrDefault(tail, own).equals(own)).toList();
  }

  private static String plain(String written) {
    String path = IncludePaths.normalise(written);
    return path.startsWith(USUAL_FOLDER) ? path.substring(USUAL_FOLDER.length()) : path;
  }
}
