package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.plan.PlanUnit;
import dev.slurmloom.importing.plan.TopologyPlan;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The files against {@code scontrol show topology}. */
final class LiveTopology {
  private final Cluster cluster;
  private final LiveTally tally;

  LiveTopology(Cluster cluster, LiveTally tally) {
    this.cluster = cluster;
    this.tally = tally;
  }

  void compare(TopologyPlan shown) {
    Set<String> listed = shown.units().stream().map(PlanUnit::name).collect(Collectors.toSet());
    Topology topology = meant(listed);
    String noun = shown.kind().unitNoun();
    listed.forEach(name -> tally.count(noun, name));
    cluster.topologies().all().stream()
        .filter(other -> !other.name().equals(topology.name()))
        .forEach(other -> tally.skip("Topologies that a listing does not show", other.name()));
    if (topology.kind() != shown.kind()) {
      tally.differs("cluster", "", "The topology", topology.kind().plugin(), shown.kind().plugin());
      return;
    }
    for (PlanUnit printed : shown.units()) {
      Optional<TopologyUnit> unit = topology.unit(printed.name()).filter(found -> !found.draft());
      if (unit.isEmpty()) {
        tally.onlyInCluster(noun, printed.name());
      } else {
        same(noun, printed.name(), "Switches", unit.get().children(), printed.children());
        if (unit.get().isLeaf() && printed.children().isEmpty()) {
          compareNodes(topology, unit.get(), printed);
        }
      }
    }
    List<String> unlisted =
        topology.units().stream()
            .filter(unit -> !unit.draft() && !listed.contains(unit.name()))
            .map(TopologyUnit::name)
            .toList();
    if (!unlisted.isEmpty()) {
      tally.skip("In the files' topology, and not in the listing", Hostlist.fold(unlisted));
    }
    if (topology instanceof Blocks blocks && !shown.blockSizes().isEmpty()) {
      if (blocks.baseSize() != shown.blockSizes().getFirst()) {
        tally.differs(
            "cluster",
            "",
            "The base block size",
            "" + blocks.baseSize(),
            "" + shown.blockSizes().getFirst());
      }
      tally.skip(LiveTally.UNCLEAR, "BlockSizes above the first");
    }
  }

  /** A listing does not name its topology. It is the default, unless only another has its names. */
  private Topology meant(Set<String> listed) {
    Topology standard = cluster.topologies().standard();
    return shared(standard, listed) > 0
        ? standard
        : cluster.topologies().all().stream()
            .filter(other -> shared(other, listed) > 0)
            .max(Comparator.comparingLong(other -> shared(other, listed)))
            .orElse(standard);
  }

  private static long shared(Topology topology, Set<String> listed) {
    return listed.stream().filter(name -> topology.unit(name).isPresent()).count();
  }

  private void compareNodes(Topology topology, TopologyUnit unit, PlanUnit printed) {
    // Some releases repeat the names that slurm.conf does not define, and some drop them.
    Set<String> undefined = Set.copyOf(unit.unknownNodes());
    List<String> nodes =
        printed.nodes().stream()
            .filter(name -> !undefined.contains(name))
            .map(this::nodeName)
            .toList();
    same(
        topology.kind().unitNoun(),
        unit.name(),
        "Nodes",
        cluster.nodes().names(unit.nodes()),
        nodes);
    if (topology.kind() == TopologyKind.RING) {
      tally.skip(LiveTally.UNCLEAR, "the order of a ring's nodes");
    }
  }

  /** A leaf may name a node by its NodeHostname, and is then printed so. */
  private String nodeName(String name) {
    int node = cluster.nodes().indexOf(name) < 0 ? cluster.nodes().indexOfHost(name) : -1;
    return node < 0 ? name : cluster.nodes().name(node);
  }

  private void same(
      String noun,
      String name,
      String key,
      Collection<String> written,
      Collection<String> printed) {
    if (!Set.copyOf(written).equals(Set.copyOf(printed))) {
      tally.differs(noun, name, key, Hostlist.fold(written), Hostlist.fold(printed));
    }
  }
}
