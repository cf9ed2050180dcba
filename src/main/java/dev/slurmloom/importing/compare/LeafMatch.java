package dev.slurmloom.importing.compare;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.tree.LeafGroup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pairs a design's leaves with cabled ones by the nodes that they share, since names will differ.
 */
final class LeafMatch {

  private final Map<String, List<LeafGroup>> groupsOfNode = new HashMap<>();
  private final Map<String, LeafGroup> cabledAs = new LinkedHashMap<>();
  private final Map<String, List<String>> writtenAs = new HashMap<>();

  LeafMatch(Map<String, List<String>> nodesOfLeaf, List<LeafGroup> groups) {
    for (LeafGroup group : groups) {
      group
          .cabled()
          .forEach(node -> groupsOfNode.computeIfAbsent(node, _ -> new ArrayList<>()).add(group));
    }
    nodesOfLeaf.forEach(this::match);
  }

  private void match(String leaf, List<String> nodes) {
    IdentityHashMap<LeafGroup, Integer> shared = new IdentityHashMap<>();
    nodes.forEach(node -> groupsOf(node).forEach(group -> shared.merge(group, 1, Integer::sum)));
    Comparator<LeafGroup> bestFirst =
        Comparator.comparingInt((LeafGroup group) -> -shared.getOrDefault(group, 0))
            .thenComparing(group -> writtenAs.containsKey(group.name()))
            .thenComparingInt(group -> group.cabled().size())
            .thenComparing(LeafGroup::name, NaturalOrder::compare);
    if (!shared.isEmpty()) {
      LeafGroup best = Collections.min(shared.keySet(), bestFirst);
      cabledAs.put(leaf, best);
      writtenAs.computeIfAbsent(best.name(), _ -> new ArrayList<>()).add(leaf);
    }
  }

  /** Where a node has cables. */
  private List<LeafGroup> groupsOf(String node) {
    return groupsOfNode.getOrDefault(node, List.of());
  }

  /** The cabled leaf that holds most of a written leaf's nodes. */
  Optional<LeafGroup> cabledAs(String leaf) {
    return Optional.ofNullable(cabledAs.get(leaf));
  }

  /** The written leaves that stand for a cabled one. */
  List<String> writtenAs(String group) {
    return writtenAs.getOrDefault(group, List.of());
  }

  /** A cabled leaf by the design's name for it, with the dump's after it. */
  String describe(String group) {
    List<String> written = writtenAs(group);
    if (written.isEmpty()) {
      return group + " (which the design has no leaf for)";
    }
    return written.contains(group) ? group : written.getFirst() + " (" + group + " in the dump)";
  }
}
