package dev.slurmloom.analysis.islands;

import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TopologyVertex;
import dev.slurmloom.design.notes.TopologyNotes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Names, labels and measures the islands of a topology, and puts the largest first. */
record IslandFinder(Topology topology, NodeSet present, TopologyNotes notes) {
  List<Island> islands() {
    Map<String, Integer> numberOf = new HashMap<>();
    List<Set<String>> sets = topology.islands();
    for (int number = 0; number < sets.size(); number++) {
      for (String name : sets.get(number)) {
        numberOf.put(name, number);
      }
    }
    return topology.units().stream()
        .map(TopologyUnit::name)
        .filter(numberOf::containsKey)
        .collect(Collectors.groupingBy(numberOf::get, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(this::island)
        .filter(island -> !island.nodes().isEmpty())
        .sorted(Comparator.comparingInt(island -> -island.nodes().size()))
        .toList();
  }

  private Island island(List<String> names) {
    String name = topology.islandName(names, present);
    NodeSet nodes =
        NodeSet.unionOf(
                names.stream().map(TopologyVertex.NodesOn::new).map(topology::nodesIn).toList())
            .intersect(present);
    int largestJob =
        topology.kind().hasLinks()
            ? topology.under(name).countShared(present)
            : TopologyFit.of(topology).sizes(nodes).largest();
    String kind =
        notes
            .fabricKind(name)
            .or(() -> names.stream().flatMap(unit -> notes.fabricKind(unit).stream()).findFirst())
            .orElseGet(() -> FabricKinds.suggest(names));
    return new Island(name, kind, List.copyOf(names), nodes, largestJob);
  }
}
