package dev.slurmloom.design;

import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps two includes of one name, such as {@code nodes.conf} and {@code /site/gpu/nodes.conf}, from
 * both being taken for the file beside slurm.conf. The shorter path gets it.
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

  /** The candidates of an Include line, less those that another line of its file owns. */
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
