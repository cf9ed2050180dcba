package dev.slurmloom.design;

import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Include line and what became of it.
 *
 * @param candidates the paths tried, in order
 * @param file the file that it names, unless something is wrong
 */
public record Include(
    ConfLine line, Pair path, List<String> candidates, @Nullable DesignFile file, Outcome outcome) {
  /** Whether the file was read, or why not. */
  public enum Outcome {
    READ,
    MISSING,
    GLOB,
    /** The path holds %c, and no ClusterName came before it. */
    NO_CLUSTER_NAME,
    /** A key or slurmdbd.conf, which is never read. */
    SECRET
  }
}
