package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Finds the switches of a tree that repeat an earlier one: leaves with the same nodes, then, from
 * the bottom up, switches with the same children once those are merged. Since the first of each
 * kind stays, levels and file order hold too, which a dragonfly depends on.
 */
final class EquivalentSwitchFinder {
  private EquivalentSwitchFinder() {}

  /** The switch that stands for each that can go. None in a tree that is broken. */
  static Map<String, String> in(Tree tree, Cluster cluster) {
    boolean placedByNodeLines =
        cluster.nodes().runs().stream()
            .anyMatch(group -> group.attributes().pair("Topology").isPresent());
    Map<String, String> keeperOf = new LinkedHashMap<>();
    if (placedByNodeLines || !tree.graph().cycles().isEmpty() || !tree.repeatedUnits().isEmpty()) {
      return keeperOf;
    }
    Map<Object, String> first = new HashMap<>();
    // Equal lists of children are one object, and a fully cabled tree repeats each many times.
    IdentityHashMap<List<String>, String> firstWithList = new IdentityHashMap<>();
    for (TopologyUnit unit :
        tree.units().stream()
            .filter(EquivalentSwitchFinder::isPlain)
            .sorted(Comparator.comparingInt(each -> tree.graph().level(each.name())))
            .toList()) {
      String keeper = unit.isLeaf() ? null : firstWithList.get(unit.children());
      if (keeper == null) {
        Object content =
            unit.isLeaf()
                ? unit.nodes()
                : unit.children().stream()
                    .map(child -> keeperOf.getOrDefault(child, child))
                    .collect(Collectors.toSet());
        keeper = first.computeIfAbsent(content, _ -> unit.name());
        firstWithList.put(unit.children(), keeper);
      }
      if (!keeper.equals(unit.name())) {
        keeperOf.put(unit.name(), keeper);
      }
    }
    return keeperOf;
  }

  /** Written in the file, with either defined nodes or children. */
  private static boolean isPlain(TopologyUnit unit) {
    return unit.declaration() != null
        && unit.unknownNodes().isEmpty()
        && unit.isLeaf() != unit.nodes().isEmpty();
  }
}
