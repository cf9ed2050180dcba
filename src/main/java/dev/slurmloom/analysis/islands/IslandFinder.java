package dev.slurmloom.analysis.islands;

import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.notes.TopologyNotes;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.MaskSubgraph;

/** Finds a topology's islands, largest first. Drafts are in no file, so they join nothing. */
record IslandFinder(Topology topology, NodeSet present, TopologyNotes notes) {
  List<Island> islands() {
    List<TopologyUnit> units = topology.units().stream().filter(unit -> !unit.draft()).toList();
    Stream<Island> islands =
        switch (topology) {
          case Flat _ -> Stream.empty();
          case Tree tree ->
              components(tree, units).stream().map(members -> treeIsland(tree, members));
          case Blocks _ ->
              Stream.of(
                  island(
                      topology.name(),
                      units,
                      nodes -> TopologyFit.sizes(topology, nodes).largest()));
          case Rings _, Toruses _ ->
              units.stream()
                  .map(
                      unit ->
                          island(
                              unit.name(),
                              List.of(unit),
                              nodes -> TopologyFit.sizes(topology, nodes).largest()));
        };
    return islands
        .filter(island -> !island.nodes().isEmpty())
        .sorted(Comparator.comparingInt(island -> -island.nodes().size()))
        .toList();
  }

  private static Collection<List<TopologyUnit>> components(Tree tree, List<TopologyUnit> units) {
    List<Set<String>> sets =
        units.size() == tree.units().size()
            ? tree.connectedSets()
            : new ConnectivityInspector<>(
                    new MaskSubgraph<>(
                        tree.graph(), name -> tree.unit(name).orElseThrow().draft(), _ -> false))
                .connectedSets();
    Map<String, Integer> componentOf = new HashMap<>();
    for (int i = 0; i < sets.size(); i++) {
      for (String name : sets.get(i)) {
        componentOf.put(name, i);
      }
    }
    return units.stream()
        .collect(
            Collectors.groupingBy(
                unit -> componentOf.getOrDefault(unit.name(), -1),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  /**
   * Of the switches with the most nodes the highest is a root; the first in the file wins a tie.
   */
  private Island treeIsland(Tree tree, List<TopologyUnit> members) {
    String top = "";
    int most = -1;
    for (TopologyUnit unit : members) {
      int count = tree.under(unit.name()).countShared(present);
      boolean higher =
          count == most
              && !tree.parents(top).isEmpty()
              && tree.level(unit.name()) > tree.level(top);
      if (count > most || higher) {
        top = unit.name();
        most = count;
      }
    }
    int largest = most;
    return island(top, members, _ -> largest);
  }

  private Island island(
      String name, List<TopologyUnit> members, ToIntFunction<NodeSet> largestJob) {
    List<String> names = members.stream().map(TopologyUnit::name).toList();
    NodeSet nodes =
        NodeSet.unionOf(members.stream().map(TopologyUnit::nodes).toList()).intersect(present);
    String kind =
        notes
            .fabricKind(name)
            .or(() -> names.stream().flatMap(unit -> notes.fabricKind(unit).stream()).findFirst())
            .orElseGet(() -> FabricKinds.suggest(names));
    return new Island(name, kind, names, nodes, largestJob.applyAsInt(nodes));
  }
}
