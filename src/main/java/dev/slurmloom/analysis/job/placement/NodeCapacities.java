package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Each node's capacity, weight and place in a topology, worked out once for all the jobs tried on a
 * cluster.
 */
final class NodeCapacities {
  private final Map<NodeCapacity, NodeSet> types;
  private final NodeCapacity[] capacities;
  private final long[] weights;
  private final IdentityHashMap<Topology, int[]> units = new IdentityHashMap<>();
  private final boolean weighsAllAlike;

  NodeCapacities(NodeTable nodes) {
    this.types = nodes.runs().isEmpty() ? Map.of() : NodeCapacity.types(nodes);
    this.capacities = new NodeCapacity[nodes.size()];
    this.weights = new long[nodes.size()];
    types.forEach(
        (capacity, members) -> members.stream().forEach(node -> capacities[node] = capacity));
    for (NodeGroup group : nodes.runs()) {
      long weight = group.weight();
      group.nodes().stream().forEach(node -> weights[node] = weight);
    }
    this.weighsAllAlike = Arrays.stream(weights).allMatch(weight -> weight == weights[0]);
  }

  boolean weighsAllAlike() {
    return weighsAllAlike;
  }

  /** FUTURE nodes left out. */
  Map<NodeCapacity, NodeSet> types(NodeSet nodes) {
    return NodeCapacity.within(types, nodes);
  }

  NodeCapacity capacity(int node) {
    return capacities[node];
  }

  /** For each node, the number of its leaf, block or ring. */
  int[] unitsIn(Topology topology) {
    return units.computeIfAbsent(
        topology,
        _ -> {
          int[] unitOf = new int[size()];
          for (int i = 0; i < topology.units().size(); i++) {
            for (int node : topology.units().get(i).nodes().toArray()) {
              unitOf[node] = i;
            }
          }
          return unitOf;
        });
  }

  long weight(int node) {
    return weights[node];
  }

  int size() {
    return weights.length;
  }
}
