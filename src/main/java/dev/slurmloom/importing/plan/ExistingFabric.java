package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of a design's topology that a plan is about: the units over the plan's nodes. */
final class ExistingFabric {
  final Topology topology;

  /** The nodes of the plan, by NodeName. */
  final Set<String> shown;

  /** The units of this fabric with a shown node on or below them, lowest first. */
  final List<TopologyUnit> units;

  private final NodeTable table;
  private final Set<String> names;
  private final Map<String, NodeSet> islandOf = new HashMap<>();

  ExistingFabric(Topology topology, NodeTable table, TopologyPlan plan) {
    this.topology = topology;
    this.table = table;
    this.shown = new HashSet<>(plan.nodes());
    NodeSet nodes = table.setOf(shown);
    List<Set<String>> islands =
        topology instanceof Tree tree
            ? tree.graph().connectedUnitsAndDrafts()
            : List.of(
                topology.units().stream().map(TopologyUnit::name).collect(Collectors.toSet()));
    for (Set<String> island : islands) {
      NodeSet held = NodeSet.unionOf(island.stream().map(topology::under).toList());
      island.forEach(unit -> islandOf.put(unit, held));
    }
    Set<String> planned = plan.units().stream().map(PlanUnit::name).collect(Collectors.toSet());
    // A node may be on two fabrics. It counts for the island that is most like the plan.
    Set<String> own = new HashSet<>();
    NodeSet open = nodes;
    for (Set<String> island :
        islands.stream()
            .sorted(
                Comparator.<Set<String>>comparingDouble(each -> -likeness(nodesOf(each), nodes))
                    .thenComparingLong(each -> -each.stream().filter(planned::contains).count()))
            .toList()) {
      NodeSet held = nodesOf(island);
      if (held.intersects(open)) {
        own.addAll(island);
        open = open.minus(held);
      }
    }
    this.units =
        topology.units().stream()
            .filter(
                unit -> own.contains(unit.name()) && topology.under(unit.name()).intersects(nodes))
            .sorted(Comparator.comparingInt(unit -> topology.graph().level(unit.name())))
            .toList();
    this.names = units.stream().map(TopologyUnit::name).collect(Collectors.toSet());
  }

  /** From 0 for no common node to 1 for the same nodes. */
  static double likeness(NodeSet one, NodeSet other) {
    int shared = one.countShared(other);
    return shared == 0 ? 0 : (double) shared / (one.size() + other.size() - shared);
  }

  private NodeSet nodesOf(Set<String> island) {
    return island.stream().findAny().map(islandOf::get).orElse(NodeSet.EMPTY);
  }

  boolean has(String unit) {
    return names.contains(unit);
  }

  /** Whether these nodes, as far as they are placed, all share an island with a unit. */
  boolean joins(String unit, NodeSet placed) {
    return islandOf.getOrDefault(unit, NodeSet.EMPTY).containsAll(placed);
  }

  /** What is directly on a unit, names that slurm.conf lacks included. */
  List<String> nodesOn(TopologyUnit unit) {
    return Stream.concat(table.names(unit.nodes()).stream(), unit.unknownNodes().stream()).toList();
  }

  List<String> unshownOn(TopologyUnit unit) {
    return nodesOn(unit).stream().filter(node -> !shown.contains(node)).toList();
  }
}
