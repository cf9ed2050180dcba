package dev.slurmloom.analysis.outage;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.cabling.NetworkFailure;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is left of a fabric when some of its switches fail. No file says so, and Slurm would not
 * know: the figures are those of the jobs whose nodes could still reach one another.
 */
public final class Outage {
  private final Analysis analysis;
  private final Fabric fabric;
  private final Set<String> down;
  private final Map<String, NodeSet> reached;
  private final NodeSet lost;
  private final NodeSet cutOff;
  private final List<NetworkFailure> failures;
  private final NodeSet unplugged;

  /** Names that the fabric does not have are ignored. */
  public Outage(Analysis analysis, Fabric fabric, Set<String> failed) {
    this(analysis, fabric, failed, List.of());
  }

  /**
   * @param failures what is down besides, in the real fabric
   */
  public Outage(
      Analysis analysis, Fabric fabric, Set<String> failed, List<NetworkFailure> failures) {
    this.failures = failures;
    unplugged =
        analysis
            .cluster()
            .nodes()
            .setOf(failures.stream().flatMap(failure -> failure.cutOff().stream()).toList());
    this.analysis = analysis;
    this.fabric = fabric;
    down =
        failed.stream()
            .filter(name -> fabric.topology().unit(name).isPresent())
            .collect(Collectors.toUnmodifiableSet());
    if (isHarmless()) {
      reached = Map.of();
      lost = NodeSet.EMPTY;
      cutOff = NodeSet.EMPTY;
      return;
    }
    reached = fabric.topology().reachWithout(down, present());
    NodeSet placed = NodeSet.unionOf(fabric.islands().stream().map(Island::nodes).toList());
    lost = placed.minus(NodeSet.unionOf(reached.values()));
    cutOff =
        placed
            .minus(NodeSet.unionOf(fabric.islands().stream().map(this::mainPart).toList()))
            .union(unplugged);
  }

  /** What the island's top switches still reach; if they are all down, its largest piece. */
  private NodeSet mainPart(Island island) {
    List<NodeSet> tops =
        island.units().stream()
            .filter(unit -> !down.contains(unit))
            .filter(
                unit ->
                    fabric.topology().graph().parents(unit).stream()
                        .allMatch(parent -> fabric.islandOf(parent).isEmpty()))
            .map(this::reachedBy)
            .toList();
    return tops.isEmpty()
        ? fullest(island.units().stream(), island.nodes())
        : NodeSet.unionOf(tops);
  }

  /** The nodes under whichever switch reaches the most of those wanted. */
  private NodeSet fullest(Stream<String> units, NodeSet wanted) {
    return units
        .map(this::reachedBy)
        .max(Comparator.comparingInt(wanted::countShared))
        .orElse(NodeSet.EMPTY);
  }

  private NodeSet reachedBy(String unit) {
    return reached.getOrDefault(unit, NodeSet.EMPTY);
  }

  private NodeSet present() {
    return analysis.cluster().nodes().present().minus(unplugged);
  }

  private boolean isHarmless() {
    return down.isEmpty() && unplugged.isEmpty();
  }

  public List<NetworkFailure> failures() {
    return failures;
  }

  public Set<String> down() {
    return down;
  }

  /** The nodes that no longer reach the main part of their island, {@link #lost} ones included. */
  public NodeSet cutOff() {
    return cutOff;
  }

  /**
   * The nodes whose every leaf is down. The others that are cut off still reach their neighbours.
   */
  public NodeSet lost() {
    return lost;
  }

  /** The largest -N that is left under a unit. */
  public int largestJob(String unit) {
    return isHarmless()
        ? fabric.largestJob(unit)
        : TopologyFit.of(fabric.topology()).largestJobUnder(reachedBy(unit));
  }

  public int largestJob(Island island) {
    if (isHarmless()) {
      return island.largestJob();
    }
    return fabric.topology().kind().hasLinks()
        ? fullest(island.units().stream(), island.nodes()).size()
        : TopologyFit.of(fabric.topology()).sizes(island.nodes().minus(lost)).largest();
  }

  /** The largest -N that is left to the cluster. */
  public int largestJob() {
    Topology topology = analysis.cluster().topologies().standard();
    return analysis.jobSizes(usable(topology, analysis.bypass().isPresent(), present())).largest();
  }

  /** The largest -N that is left to a partition, within its MinNodes and MaxNodes. */
  public int largestJob(Partition partition) {
    Topology topology = analysis.cluster().topologies().of(partition);
    return analysis
        .jobSizes(
            partition, usable(topology, analysis.bypass(partition).isPresent(), partition.nodes()))
        .largest();
  }

  /**
   * A job that Slurm does not keep under one switch of this tree can use all that is not cut off.
   */
  private NodeSet usable(Topology topology, boolean bypassed, NodeSet wanted) {
    boolean underOneSwitch =
        !down.isEmpty()
            && topology instanceof Tree
            && topology.equals(fabric.topology())
            && analysis.schedulesBy(topology)
            && !bypassed;
    NodeSet best =
        underOneSwitch
            ? fullest(topology.units().stream().map(TopologyUnit::name), wanted)
            : NodeSet.EMPTY;
    return best.intersects(wanted) ? best : present().minus(cutOff);
  }
}
