package dev.slurmloom.edit.cables;

import dev.slurmloom.analysis.following.FollowedSwitch;
import dev.slurmloom.analysis.following.FollowedTree;
import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.topology.TopologyChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which nodes a change would take to another island, where their jobs get other neighbours. */
final class IslandMoves {
  private record Pair(Object from, Object to) {}

  private IslandMoves() {}

  /** The nodes that a tree has in another island than the topology has. */
  static List<String> between(Topology topology, NodeTable table, FollowedTree tree) {
    Map<String, Object> to = new HashMap<>();
    // From the top, so that each leaf gets the root.
    Map<FollowedSwitch, FollowedSwitch> roots = new HashMap<>();
    for (FollowedSwitch each : tree.switches().reversed()) {
      FollowedSwitch root = roots.getOrDefault(each, each);
      each.children().forEach(child -> roots.put(child, root));
      each.nodes().forEach(node -> to.put(node, root));
    }
    return moved(islands(topology, table), to);
  }

  /** Whether every node that a topology had is still with the same others. */
  static boolean none(Following before, Cluster after) {
    Map<String, Object> from = islands(before.topology(), before.cluster().nodes());
    Topology now = TopologyChange.topology(after, before.topology().name());
    return moved(from, islands(now, after.nodes())).isEmpty();
  }

  /** An island lives on in the one that has most of its nodes. */
  private static List<String> moved(Map<String, Object> from, Map<String, Object> to) {
    Map<Pair, List<String>> shared = new LinkedHashMap<>();
    from.forEach(
        (node, island) -> {
          Object other = to.get(node);
          if (other != null) {
            shared.computeIfAbsent(new Pair(island, other), _ -> new ArrayList<>()).add(node);
          }
        });
    Set<Object> left = new HashSet<>();
    Set<Object> entered = new HashSet<>();
    List<String> moved = new ArrayList<>();
    shared.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
        .forEachOrdered(
            entry -> {
              Pair pair = entry.getKey();
              if (left.contains(pair.from) || entered.contains(pair.to)) {
                moved.addAll(entry.getValue());
              } else {
                left.add(pair.from);
                entered.add(pair.to);
              }
            });
    return moved;
  }

  private static Map<String, Object> islands(Topology topology, NodeTable table) {
    Map<String, Object> islands = new LinkedHashMap<>();
    int number = 0;
    for (Set<String> island : topology.islands()) {
      Integer own = number++;
      island.stream()
          .flatMap(unit -> topology.unit(unit).stream())
          .forEach(unit -> table.names(unit.nodes()).forEach(node -> islands.put(node, own)));
    }
    return islands;
  }
}
