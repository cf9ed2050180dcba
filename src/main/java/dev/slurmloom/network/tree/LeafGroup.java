package dev.slurmloom.network.tree;

import java.util.List;
import java.util.Set;

/**
 * Switches with the same nodes, or nearly so, such as the rails of one GPU pod. Slurm sees one
 * leaf.
 *
 * @param switches in natural order; the first lends its name
 * @param cabled every node with a cable to one of them
 */
public record LeafGroup(List<String> switches, Set<String> cabled) {
  public String name() {
    return switches.getFirst();
  }
}
