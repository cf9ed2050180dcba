package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies Topology= on node lines, which overrides the topology file. */
record NodeLineTopologyReader(
    List<KindReader> topologies, Release release, List<TopologyFlaw> flaws) {
  void place(NodeTable nodes) {
    Map<String, List<NodeGroup>> byValue = new LinkedHashMap<>();
    for (NodeGroup group : nodes.runs()) {
      group
          .attributes()
          .text("Topology")
          .filter(value -> !value.isEmpty() && !group.nodes().isEmpty())
          .ifPresent(value -> byValue.computeIfAbsent(value, _ -> new ArrayList<>()).add(group));
    }
    // Slurm places nodes in name order, which decides their positions in a ring.
    List<List<NodeGroup>> inOrder = new ArrayList<>(byValue.values());
    inOrder.sort(Comparator.comparingInt(groups -> groups.getFirst().nodes().first()));
    for (List<NodeGroup> groups : inOrder) {
      place(
          groups.getFirst().attributes().pair("Topology").orElseThrow(),
          NodeSet.unionOf(groups.stream().map(NodeGroup::nodes).toList()));
    }
  }

  private void place(Pair pair, NodeSet nodes) {
    Set<KindReader> named = new HashSet<>();
    for (String part : pair.value().split(",")) {
      List<String> path = Arrays.stream(part.split(":")).filter(step -> !step.isEmpty()).toList();
      if (path.isEmpty()) {
        continue;
      }
      KindReader topology =
          topologies.stream()
              .filter(each -> each.name.equals(path.getFirst()))
              .findFirst()
              .orElse(null);
      if (topology == null) {
        flaws.add(
            new TopologyFlaw(
                TopologyFlaw.Kind.NODE_TOPOLOGY_NAME, pair.valueSpan(), path.getFirst()));
      } else {
        named.add(topology);
        move(topology, path.subList(1, path.size()), nodes)
            .ifPresent(
                cause ->
                    flaws.add(
                        new TopologyFlaw(
                            TopologyFlaw.Kind.NODE_PLACEMENT, pair.valueSpan(), cause)));
      }
    }
    if (release.has(Behaviour.NODE_LEAVES_UNNAMED_TOPOLOGIES)) {
      topologies.stream()
          .filter(topology -> !named.contains(topology))
          .forEach(topology -> topology.takeOff(nodes));
    }
  }

  private static Optional<String> move(KindReader topology, List<String> path, NodeSet nodes) {
    if (path.isEmpty()) {
      topology.takeOff(nodes);
      return topology.refusalOfEmptyPath();
    }
    return topology.place(path, nodes);
  }
}
