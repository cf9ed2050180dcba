package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What Topology= on node lines does to the switches above the leaves. Slurm remembers one parent
 * for each switch, the last in the file, and carries a move up through those alone. Other parents
 * keep the nodes that the file gave them.
 */
final class NodeMoves {
  private NodeMoves() {}

  /** Takes the nodes under each switch as the file has them, and brings them up to date. */
  static void carryUp(
      Map<String, NodeSet> under,
      List<TopologyUnit> units,
      Map<String, NodeSet> inFile,
      Function<String, List<String>> parents) {
    List<TopologyUnit> changed =
        units.stream().filter(unit -> inFile.containsKey(unit.name())).toList();
    for (TopologyUnit leaf : changed) {
      NodeSet gone = inFile.getOrDefault(leaf.name(), NodeSet.EMPTY).minus(leaf.nodes());
      chain(leaf.name(), parents).forEach(name -> under.merge(name, gone, NodeSet::minus));
    }
    for (TopologyUnit leaf : changed) {
      NodeSet come = leaf.nodes().minus(inFile.getOrDefault(leaf.name(), NodeSet.EMPTY));
      chain(leaf.name(), parents).forEach(name -> under.merge(name, come, NodeSet::union));
    }
  }

  private static Set<String> chain(String leaf, Function<String, List<String>> parents) {
    Set<String> chain = new HashSet<>();
    String name = leaf;
    while (chain.add(name)) {
      List<String> above = parents.apply(name);
      name = above.isEmpty() ? name : above.getLast();
    }
    return chain;
  }
}
