package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Device;
import dev.slurmloom.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a change to a topology does beyond what was asked for, in sentences for the user. */
public final class SideEffects {
  private SideEffects() {}

  /** Of an edit that has been tried: the units that it emptied, and the cables that it changed. */
  public static List<String> between(Cluster before, Cluster after, String topology) {
    List<String> effects = new ArrayList<>();
    Topology was = before.topologies().named(topology).orElse(null);
    Topology now = after.topologies().named(topology).orElse(null);
    if (was != null && now != null) {
      List<String> emptied =
          now.units().stream()
              .filter(TopologyUnit::draft)
              .map(TopologyUnit::name)
              .filter(unit -> was.unit(unit).filter(old -> !old.draft()).isPresent())
              .toList();
      if (!emptied.isEmpty()) {
        effects.add(leftEmpty(was, emptied));
      }
      uncabled(before, after, now).ifPresent(effects::add);
    }
    if (!before.cabling().cables().equals(after.cabling().cables())) {
      recabled(plugs(before), plugs(after)).ifPresent(effects::add);
    }
    return effects;
  }

  /** Of an edit of cables or racks: what followed in the topology, and what did not follow. */
  public static List<String> ofFabricEdit(Cluster before, Cluster after, String topology) {
    List<String> effects = new ArrayList<>();
    if (!outline(before, topology).equals(outline(after, topology))) {
      effects.add("The topology changed to match.");
    }
    staleLengths(before, after).ifPresent(effects::add);
    return effects;
  }

  /** Lengths are not worked out again when a device goes to another rack. */
  public static Optional<String> staleLengths(Cluster before, Cluster after) {
    long measured =
        after.cabling().cables().stream()
            .filter(cable -> cable.metres() > 0)
            .filter(
                cable ->
                    changedRack(before, after, cable.a().device())
                        || changedRack(before, after, cable.b().device()))
            .count();
    return measured == 0
        ? Optional.empty()
        : Optional.of(
            "The length of %s is still that for the old rack: check it in the Cables pane."
                .formatted(Words.count(measured, "cable")));
  }

  private static Set<List<Object>> outline(Cluster cluster, String topology) {
    return cluster.topologies().named(topology).stream()
        .flatMap(each -> each.units().stream())
        .map(unit -> List.<Object>of(unit.name(), unit.nodes(), unit.children()))
        .collect(Collectors.toSet());
  }

  private static boolean changedRack(Cluster before, Cluster after, String device) {
    String was = before.cabling().device(device).map(Device::rack).orElse("");
    String now = after.cabling().device(device).map(Device::rack).orElse("");
    return !was.isEmpty() && !now.isEmpty() && !was.equals(now);
  }

  /** The leaves, other than some, that hold any of the nodes now. */
  public static List<String> holders(Topology topology, NodeSet nodes, Collection<String> others) {
    return topology.units().stream()
        .filter(unit -> unit.nodes().intersects(nodes) && !others.contains(unit.name()))
        .map(TopologyUnit::name)
        .toList();
  }

  /** The units that would have nothing under them once the nodes were on or under the takers. */
  public static List<String> emptied(Topology topology, NodeSet nodes, Collection<String> takers) {
    Set<String> kept = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(takers);
    while (!open.isEmpty()) {
      String unit = open.pop();
      if (topology.unit(unit).isPresent() && kept.add(unit)) {
        open.addAll(topology.graph().parents(unit));
      }
    }
    return topology.units().stream()
        .filter(unit -> unit.unknownNodes().isEmpty())
        .map(TopologyUnit::name)
        .filter(unit -> !kept.contains(unit) && !topology.under(unit).isEmpty())
        .filter(unit -> nodes.containsAll(topology.under(unit)))
        .toList();
  }

  /** Of a move that is yet to be made; empty if no other leaf holds any of the nodes. */
  public static String ofMoving(Topology topology, NodeSet nodes, Collection<String> takers) {
    List<String> holders = holders(topology, nodes, takers);
    List<String> emptied = emptied(topology, nodes, takers);
    return !emptied.isEmpty()
        ? leftEmpty(topology, emptied)
        : holders.isEmpty() ? "" : "They leave " + Words.hosts(holders) + ".";
  }

  private static String leftEmpty(Topology topology, List<String> units) {
    return Words.hosts(units)
        + (units.size() == 1 ? " is left empty, and leaves" : " are left empty, and leave")
        + " the file."
        + (topology instanceof Blocks ? " Later blocks pair up anew." : "");
  }

  /** A new island has no neighbour to be cabled like. */
  private static Optional<String> uncabled(Cluster before, Cluster after, Topology topology) {
    if (after.cabling().cables().isEmpty() || after.nodes().size() <= before.nodes().size()) {
      return Optional.empty();
    }
    List<String> bare =
        after.nodes().names(topology.covered()).stream()
            .filter(
                node ->
                    before.nodes().indexOf(node) < 0 && after.cabling().cablesOf(node).isEmpty())
            .toList();
    return bare.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No cables were laid for " + Words.hosts(bare) + ": wire them in the Cabling view.");
  }

  private static Set<Cable> plugs(Cluster cluster) {
    return cluster.cabling().cables().stream()
        .map(cable -> Cable.between(cable.network(), cable.a(), cable.b(), 0))
        .collect(Collectors.toSet());
  }

  private static Optional<String> recabled(Set<Cable> before, Set<Cable> after) {
    long pulled = before.stream().filter(cable -> !after.contains(cable)).count();
    long laid = after.stream().filter(cable -> !before.contains(cable)).count();
    long moved = Math.min(pulled, laid);
    List<String> counts = new ArrayList<>();
    if (moved > 0) {
      counts.add(Words.count(moved, "cable") + " moved");
    }
    if (laid != pulled) {
      counts.add(
          Words.count(Math.abs(laid - pulled), "cable") + (laid > pulled ? " added" : " removed"));
    }
    return counts.isEmpty()
        ? Optional.empty()
        : Optional.of("Recabled to match: " + String.join(", ", counts) + ".");
  }
}
