package dev.slurmloom.ui.state;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.diagram.scene.SwitchLink;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.rules.FindingTarget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What every pane takes to be selected, by name, so that it outlives edits.
 *
 * @param units switches, blocks, rings or toruses of the topology that is shown
 * @param devices real switches, and hosts that are not Slurm's nodes
 */
public record Selection(
    Set<String> units,
    Set<String> nodes,
    Set<String> partitions,
    Set<SwitchLink> links,
    Set<String> islands,
    Set<String> devices,
    Set<Cable> cables) {
  public static final Selection NONE =
      new Selection(Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of());

  public static Selection ofUnits(Collection<String> units) {
    return new Selection(
        ordered(units.stream()), Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
  }

  public static Selection ofNodes(Collection<String> nodes) {
    return new Selection(
        Set.of(), ordered(nodes.stream()), Set.of(), Set.of(), Set.of(), Set.of(), Set.of());
  }

  public static Selection ofPartitions(Collection<String> partitions) {
    return new Selection(
        Set.of(), Set.of(), ordered(partitions.stream()), Set.of(), Set.of(), Set.of(), Set.of());
  }

  public static Selection ofLinks(Collection<SwitchLink> links) {
    return new Selection(
        Set.of(), Set.of(), Set.of(), ordered(links.stream()), Set.of(), Set.of(), Set.of());
  }

  public static Selection ofIslands(Collection<String> islands) {
    return new Selection(
        Set.of(), Set.of(), Set.of(), Set.of(), ordered(islands.stream()), Set.of(), Set.of());
  }

  /** Switches and hosts. Those that are Slurm's nodes are selected as nodes. */
  public static Selection ofDevices(Collection<String> names, Cluster cluster) {
    Predicate<String> isNode = name -> cluster.nodes().indexOf(name) >= 0;
    return new Selection(
        Set.of(),
        ordered(names.stream().filter(isNode)),
        Set.of(),
        Set.of(),
        Set.of(),
        ordered(names.stream().filter(isNode.negate())),
        Set.of());
  }

  public static Selection ofCables(Collection<Cable> cables) {
    return new Selection(
        Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), Set.of(), ordered(cables.stream()));
  }

  /** What a finding is about. */
  public static Selection of(FindingTarget target, Cluster cluster) {
    return ofUnits(target.units())
        .plus(ofNodes(target.nodes()))
        .plus(ofPartitions(target.partitions()))
        .plus(ofDevices(target.devices(), cluster));
  }

  public boolean isEmpty() {
    return equals(NONE);
  }

  /** Every switch and host, be it a node or not. */
  public Set<String> devicesAndNodes() {
    return union(devices, nodes);
  }

  /** With the real switch in place of each unit that is named after one. */
  public Selection asRealSwitches(Cluster cluster) {
    Set<String> real =
        kept(units, unit -> cluster.cabling().device(unit).filter(Device::isSwitch).isPresent());
    return real.isEmpty() ? this : minus(ofUnits(real)).plus(ofDevices(real, cluster));
  }

  /** The reverse, for the Topology view. */
  Selection asUnits(Topology topology, Cluster cluster) {
    Set<String> named = kept(devices, device -> topology.unit(device).isPresent());
    return named.isEmpty() ? this : minus(ofDevices(named, cluster)).plus(ofUnits(named));
  }

  public Selection plus(Selection other) {
    return new Selection(
        union(units, other.units),
        union(nodes, other.nodes),
        union(partitions, other.partitions),
        union(links, other.links),
        union(islands, other.islands),
        union(devices, other.devices),
        union(cables, other.cables));
  }

  public Selection minus(Selection other) {
    return new Selection(
        kept(units, Predicate.not(other.units::contains)),
        kept(nodes, Predicate.not(other.nodes::contains)),
        kept(partitions, Predicate.not(other.partitions::contains)),
        kept(links, Predicate.not(other.links::contains)),
        kept(islands, Predicate.not(other.islands::contains)),
        kept(devices, Predicate.not(other.devices::contains)),
        kept(cables, Predicate.not(other.cables::contains)));
  }

  /** As Shift-click does it: takes the other out if all of it is in, and else adds it. */
  public Selection toggled(Selection other) {
    return other.minus(this).isEmpty() ? minus(other) : plus(other);
  }

  /** The nodes selected, and those under or in whatever else is selected. */
  public NodeSet reach(Fabric fabric, Cluster cluster) {
    List<NodeSet> sets = new ArrayList<>(List.of(cluster.nodes().setOf(nodes)));
    units.forEach(unit -> sets.add(fabric.topology().under(unit)));
    partitions.forEach(
        name -> cluster.partition(name).ifPresent(partition -> sets.add(partition.nodes())));
    fabric.islands().stream()
        .filter(island -> islands.contains(island.name()))
        .forEach(island -> sets.add(island.nodes()));
    return NodeSet.unionOf(sets);
  }

  /** The real devices selected, and the nodes that {@link #reach} gives. */
  public Set<String> deviceReach(Fabric fabric, Cluster cluster) {
    return union(devices, ordered(cluster.nodes().names(reach(fabric, cluster)).stream()));
  }

  /** Without what an edit has removed. */
  Selection within(Fabric fabric, Cluster cluster) {
    Topology topology = fabric.topology();
    Set<String> unknown =
        nodes.isEmpty()
            ? Set.of()
            : topology.units().stream()
                .flatMap(unit -> unit.unknownNodes().stream())
                .collect(Collectors.toSet());
    return new Selection(
        kept(units, unit -> topology.unit(unit).isPresent()),
        kept(nodes, node -> cluster.nodes().indexOf(node) >= 0 || unknown.contains(node)),
        kept(partitions, name -> cluster.partition(name).isPresent()),
        kept(
            links,
            link ->
                topology
                    .unit(link.parent())
                    .filter(unit -> unit.children().contains(link.child()))
                    .isPresent()),
        kept(
            islands,
            name -> fabric.islands().stream().anyMatch(island -> island.name().equals(name))),
        kept(devices, name -> cluster.cabling().device(name).isPresent()),
        ordered(cables.stream().flatMap(cable -> nowIn(cluster.cabling(), cable).stream())));
  }

  /** A cable is known by its ends, since an edit moves its row. */
  private static Optional<Cable> nowIn(Cabling cabling, Cable cable) {
    return cabling.network(cable.network()).stream()
        .flatMap(network -> network.cablesOf(cable.a().device()).stream())
        .filter(now -> now.a().equals(cable.a()) && now.b().equals(cable.b()))
        .min(Comparator.comparingInt(now -> Math.abs(now.line() - cable.line())));
  }

  private static <T> Set<T> union(Set<T> first, Set<T> second) {
    return ordered(Stream.concat(first.stream(), second.stream()));
  }

  private static <T> Set<T> kept(Set<T> items, Predicate<T> keep) {
    return items.stream().allMatch(keep) ? items : ordered(items.stream().filter(keep));
  }

  private static <T> Set<T> ordered(Stream<T> items) {
    return Collections.unmodifiableSet(new LinkedHashSet<>(items.toList()));
  }
}
