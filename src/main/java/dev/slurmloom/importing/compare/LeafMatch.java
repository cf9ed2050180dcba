package dev.slurmloom.importing.compare;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.tree.LeafGroup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Pairs a design's leaves with cabled ones by the nodes that they share, since names will differ.
 */
final class LeafMatch {
  private record Overlap(String leaf, LeafGroup group, long shared) {}

  private final Map<String, List<LeafGroup>> groupsOfNode = new HashMap<>();
  private final Map<String, LeafGroup> cabledAs = new LinkedHashMap<>();
  private final Map<String, List<String>> writtenAs = new HashMap<>();

  LeafMatch(Map<String, List<String>> nodesOfLeaf, List<LeafGroup> groups) {
    groups.forEach(
        group ->
            group
                .cabled()
                .forEach(
                    node -> groupsOfNode.computeIfAbsent(node, _ -> new ArrayList<>()).add(group)));
    nodesOfLeaf.forEach(
        (leaf, nodes) -> {
          IdentityHashMap<LeafGroup, Long> shared =
              nodes.stream()
                  .flatMap(node -> groupsOf(node).stream())
                  .collect(
                      Collectors.groupingBy(
                          Function.identity(), IdentityHashMap::new, Collectors.counting()));
          shared.entrySet().stream()
              .map(entry -> new Overlap(leaf, entry.getKey(), entry.getValue()))
              .min(
                  Comparator.comparingLong((Overlap overlap) -> -overlap.shared())
                      .thenComparing(overlap -> writtenAs.containsKey(overlap.group().name()))
                      .thenComparingInt(overlap -> overlap.group().cabled().size())
                      .thenComparing(overlap -> overlap.group().name(), NaturalOrder::compare))
              .ifPresent(
                  best -> {
                    cabledAs.put(leaf, best.group());
                    writtenAs
                        .computeIfAbsent(best.group().name(), _ -> new ArrayList<>())
                        .add(leaf);
                  });
        });
  }

  /** Where a node has cables. */
  List<LeafGroup> groupsOf(String node) {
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
