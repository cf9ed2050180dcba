package dev.slurmloom.analysis.following;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A topology beside the tree of its cables. They agree when Slurm would see the same sets of nodes
 * under their switches, whatever the names, and however many lines say the same. Islands that hold
 * no cabled node are not compared.
 */
public final class TreeMatch {
  private final Topology topology;
  private final NodeTable table;
  private final FollowedTree tree;
  private final UnitPairing pairing;
  private final Map<String, String> misplaced = new LinkedHashMap<>();
  private final Map<String, String> uncabled = new LinkedHashMap<>();
  private final List<String> extra = new ArrayList<>();
  private final List<FollowedSwitch> missing = new ArrayList<>();

  public TreeMatch(Topology topology, NodeTable table, FollowedTree tree) {
    this(topology, table, tree, Map.of(), Set.of());
  }

  /**
   * @param known the {@link #members()} from before a change, which outrank all other likeness
   * @param ignored nodes that tell nothing of what their leaf stands for
   */
  public TreeMatch(
      Topology topology,
      NodeTable table,
      FollowedTree tree,
      Map<String, List<String>> known,
      Set<String> ignored) {
    this.topology = topology;
    this.table = table;
    this.tree = tree;
    this.pairing = new UnitPairing(topology, table, tree, known, ignored);
    compareNodes();
    compareParents();
  }

  private void compareNodes() {
    Set<String> cabledUnits = new HashSet<>();
    for (TopologyUnit unit : topology.units()) {
      FollowedSwitch partner = pairing.partners.get(unit.name());
      for (int node : unit.nodes().toArray()) {
        FollowedSwitch leaf = tree.leafOf(table.name(node)).orElse(null);
        if (leaf == null && table.present().contains(node)) {
          uncabled.put(table.name(node), unit.name());
        } else if (leaf != null) {
          cabledUnits.add(unit.name());
          if (!leaf.equals(partner)) {
            misplaced.put(table.name(node), unit.name());
          }
        }
      }
    }
    NodeSet covered = topology.covered();
    for (FollowedSwitch leaf : tree.switches()) {
      for (String node : leaf.nodes()) {
        if (table.indexOf(node) < 0 || !covered.contains(table.indexOf(node))) {
          misplaced.put(node, "");
        }
      }
    }
    if (!uncabled.isEmpty()) {
      Set<String> concerned = new HashSet<>();
      topology.islands().stream()
          .filter(island -> island.stream().anyMatch(cabledUnits::contains))
          .forEach(concerned::addAll);
      uncabled.values().retainAll(concerned);
    }
  }

  private void compareParents() {
    Set<BitSet> cabled = tree.switches().stream().map(pairing::paired).collect(Collectors.toSet());
    Set<BitSet> written = new HashSet<>(pairing.reach.values());
    for (TopologyUnit unit : pairing.units) {
      BitSet reach = pairing.reachOf(unit.name());
      if (!reach.isEmpty() && !cabled.contains(reach)) {
        extra.add(unit.name());
      }
    }
    for (FollowedSwitch each : tree.switches()) {
      BitSet reach = pairing.paired(each);
      if (!reach.isEmpty() && !written.contains(reach)) {
        missing.add(each);
      }
    }
  }

  public Topology topology() {
    return topology;
  }

  public FollowedTree tree() {
    return tree;
  }

  /** Lowest first. */
  public List<TopologyUnit> units() {
    return pairing.units;
  }

  /** Cabled nodes that are on another leaf, with that leaf; with the empty name if on none. */
  public Map<String, String> misplaced() {
    return misplaced;
  }

  /** Nodes with no cable in an island that has cables, each with its leaf. */
  public Map<String, String> uncabled() {
    return uncabled;
  }

  /** The units whose set of leaves is under no real switch, lowest first. */
  public List<String> extra() {
    return extra;
  }

  /** The real switches whose set of leaves is under no unit, lowest first. */
  public List<FollowedSwitch> missing() {
    return missing;
  }

  public boolean agrees() {
    return misplaced.isEmpty() && uncabled.isEmpty() && extra.isEmpty() && missing.isEmpty();
  }

  /** The switch that a unit stands for, or comes nearest to. */
  public Optional<FollowedSwitch> partner(String unit) {
    return Optional.ofNullable(pairing.partners.get(unit));
  }

  public Optional<String> unitOf(FollowedSwitch cabled) {
    return Optional.ofNullable(pairing.unitOf.get(cabled));
  }

  /** What to call a switch: as its unit is called, if it has one. */
  public String nameOf(FollowedSwitch cabled) {
    return unitOf(cabled).orElseGet(cabled::name);
  }

  /** The leaves with a partner that are on or under a unit, by their partners' numbers. */
  public BitSet reach(String unit) {
    return (BitSet) pairing.reachOf(unit).clone();
  }

  /** The real switches that each unit stands for. One that only repeats a child has none. */
  public Map<String, List<String>> members() {
    Map<String, List<String>> members = new HashMap<>();
    pairing.partners.forEach(
        (unit, partner) -> {
          if (topology.graph().children(unit).stream()
              .noneMatch(child -> partner.equals(pairing.partners.get(child)))) {
            members.put(unit, partner.members());
          }
        });
    return members;
  }
}
