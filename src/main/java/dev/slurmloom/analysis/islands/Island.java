package dev.slurmloom.analysis.islands;

import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.List;

/**
 * A connected set of switches that holds a node; or all blocks, one ring or one torus.
 *
 * @param name its largest root's
 * @param kind its fabric kind, such as InfiniBand; empty if neither the notes nor the names tell
 * @param units in file order
 * @param nodes FUTURE ones left out
 */
public record Island(String name, String kind, List<String> units, NodeSet nodes, int largestJob) {
  /** The fabric kind, else the name. */
  public String label() {
    return kind.isEmpty() ? name : kind;
  }
}
