package dev.slurmloom.analysis.following;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the switch of the cables' tree that each unit of a topology stands for. Names need not
 * agree: what is under a unit counts as well. A leaf has one unit, and any other switch may have
 * several, as when a file lists every spine.
 */
final class UnitPairing {
  /**
   * A possible pair, with the evidence for it, strongest first.
   *
   * @param known how many of its real switches the unit stood for before the change
   * @param exact whether the same nodes or leaves are under both
   * @param alike how much they have in common
   */
  private record Candidate(
      String unit, FollowedSwitch with, int known, boolean exact, boolean named, double alike) {}

  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparingInt(Candidate::known)
          .thenComparing(Candidate::exact)
          .thenComparing(Candidate::named)
          .thenComparingDouble(Candidate::alike)
          .reversed();

  /** Lowest first. */
  final List<TopologyUnit> units;

  final Map<String, FollowedSwitch> partners = new LinkedHashMap<>();

  /** The lowest unit that stands for each. */
  final Map<FollowedSwitch, String> unitOf = new HashMap<>();

  /** By unit, the paired leaves on or under it. */
  final Map<String, BitSet> reach = new HashMap<>();

  final BitSet pairedLeaves = new BitSet();

  private final FollowedTree tree;
  private final Map<String, List<String>> known;
  private final Map<String, List<FollowedSwitch>> byMember = new HashMap<>();
  private final Map<String, List<FollowedSwitch>> byName = new HashMap<>();

  UnitPairing(
      Topology topology,
      NodeTable table,
      FollowedTree tree,
      Map<String, List<String>> known,
      Set<String> ignored) {
    this.tree = tree;
    this.known = known;
    this.units =
        topology.units().stream()
            .sorted(Comparator.comparingInt(unit -> topology.graph().level(unit.name())))
            .toList();
    for (FollowedSwitch each : tree.switches()) {
      byName.computeIfAbsent(each.name(), _ -> new ArrayList<>()).add(each);
      each.members()
          .forEach(name -> byMember.computeIfAbsent(name, _ -> new ArrayList<>()).add(each));
    }
    pairLeaves(table, ignored);
    pairParents();
  }

  private void pairLeaves(NodeTable table, Set<String> ignored) {
    List<Candidate> candidates = new ArrayList<>();
    for (TopologyUnit unit : units) {
      if (!unit.isLeaf()) {
        continue;
      }
      Map<FollowedSwitch, Integer> shared = new LinkedHashMap<>();
      for (String node : table.names(unit.nodes())) {
        if (!ignored.contains(node)) {
          tree.leafOf(node).ifPresent(leaf -> shared.merge(leaf, 1, Integer::sum));
        }
      }
      int cabled = shared.values().stream().mapToInt(Integer::intValue).sum();
      Map<FollowedSwitch, Integer> kept = knownAs(unit.name());
      kept.keySet().forEach(leaf -> shared.putIfAbsent(leaf, 0));
      List<FollowedSwitch> named = named(unit.name());
      // A namesake with none of its nodes may be a switch of another network.
      if (cabled == unit.nodes().size()) {
        named.forEach(leaf -> shared.putIfAbsent(leaf, 0));
      }
      shared.forEach(
          (leaf, count) ->
              candidates.add(
                  new Candidate(
                      unit.name(),
                      leaf,
                      kept.getOrDefault(leaf, 0),
                      count == cabled && count == leaf.nodes().size(),
                      named.contains(leaf),
                      count)));
    }
    candidates.sort(BEST_FIRST);
    for (Candidate each : candidates) {
      if (each.with.isLeaf()
          && !partners.containsKey(each.unit)
          && unitOf.putIfAbsent(each.with, each.unit) == null) {
        partners.put(each.unit, each.with);
        pairedLeaves.or(each.with.reach());
      }
    }
  }

  private void pairParents() {
    Map<BitSet, List<FollowedSwitch>> byReach = new HashMap<>();
    List<FollowedSwitch> parents = tree.switches().stream().filter(each -> !each.isLeaf()).toList();
    parents.forEach(
        each -> byReach.computeIfAbsent(paired(each), _ -> new ArrayList<>()).add(each));
    List<String> open = new ArrayList<>();
    for (TopologyUnit unit : units) {
      FollowedSwitch leaf = partners.get(unit.name());
      BitSet under = leaf == null ? new BitSet() : leaf.reach();
      unit.children().forEach(child -> under.or(reach.getOrDefault(child, new BitSet())));
      reach.put(unit.name(), under);
      if (!unit.isLeaf()) {
        open.add(unit.name());
      }
    }
    open.removeIf(unit -> pair(unit, namesake(unit)));
    open.removeIf(
        unit ->
            reachOf(unit).isEmpty()
                || pair(
                    unit,
                    byReach.getOrDefault(reachOf(unit), List.of()).stream()
                        .min(Comparator.comparing(unitOf::containsKey))));
    for (String unit : open) {
      pair(
          unit,
          parents.stream()
              .filter(each -> !unitOf.containsKey(each) && likeness(unit, each) >= 0.5)
              .max(Comparator.comparingDouble(each -> likeness(unit, each))));
    }
  }

  /** The switch above leaves that a unit stood for, or is called after. */
  private Optional<FollowedSwitch> namesake(String unit) {
    Map<FollowedSwitch, Integer> kept = knownAs(unit);
    List<FollowedSwitch> named = named(unit);
    Map<FollowedSwitch, Integer> all = new LinkedHashMap<>(kept);
    named.stream()
        .filter(each -> likeness(unit, each) > 0)
        .forEach(each -> all.putIfAbsent(each, 0));
    return all.keySet().stream()
        .filter(each -> !each.isLeaf())
        .map(
            each ->
                new Candidate(
                    unit,
                    each,
                    named.contains(each) && kept.containsKey(each)
                        ? Integer.MAX_VALUE
                        : kept.getOrDefault(each, 0),
                    paired(each).equals(reachOf(unit)),
                    named.contains(each),
                    likeness(unit, each)))
        .min(BEST_FIRST)
        .map(Candidate::with);
  }

  private boolean pair(String unit, Optional<FollowedSwitch> with) {
    with.ifPresent(
        found -> {
          partners.put(unit, found);
          unitOf.putIfAbsent(found, unit);
        });
    return with.isPresent();
  }

  /** How many of the real switches that a unit is known to stand for each switch has. */
  private Map<FollowedSwitch, Integer> knownAs(String unit) {
    Map<FollowedSwitch, Integer> counts = new LinkedHashMap<>();
    for (String member : known.getOrDefault(unit, List.of())) {
      byMember.getOrDefault(member, List.of()).forEach(each -> counts.merge(each, 1, Integer::sum));
    }
    return counts;
  }

  private List<FollowedSwitch> named(String unit) {
    List<FollowedSwitch> named = new ArrayList<>(byMember.getOrDefault(unit, List.of()));
    named.addAll(byName.getOrDefault(unit, List.of()));
    return named;
  }

  private double likeness(String unit, FollowedSwitch with) {
    BitSet both = paired(with);
    BitSet either = paired(with);
    both.and(reachOf(unit));
    either.or(reachOf(unit));
    return both.isEmpty() ? 0 : (double) both.cardinality() / either.cardinality();
  }

  BitSet reachOf(String unit) {
    return reach.getOrDefault(unit, new BitSet());
  }

  /** Those of the leaves under a switch that have a unit. */
  BitSet paired(FollowedSwitch top) {
    BitSet leaves = top.reach();
    leaves.and(pairedLeaves);
    return leaves;
  }
}
