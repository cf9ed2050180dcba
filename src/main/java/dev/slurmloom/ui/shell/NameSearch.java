package dev.slurmloom.ui.shell;

import dev.slurmloom.analysis.query.NodeQuery;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.network.Device;
import dev.slurmloom.ui.nodes.LiveQuery;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.workspace.Snapshot;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out what a name, a host list or a query stands for. */
final class NameSearch {
  private NameSearch() {}

  /**
   * Things of exactly these names; failing that, whatever has the text in its name, in any case.
   */
  static Selection find(String text, Snapshot snapshot, Topology topology) {
    Cluster cluster = snapshot.cluster();
    String wanted = text.strip();
    if (wanted.isEmpty()) {
      return Selection.NONE;
    }
    if (NodeQuery.isMeant(wanted)) {
      return Selection.ofNodes(
          cluster.nodes().names(NodeQuery.answer(wanted, snapshot.analysis()).nodes()));
    }
    // Lists with blanks between them are a query, unless no node is in all of them.
    Set<String> inAll =
        wanted.contains(" ") ? LiveQuery.Matches.of(wanted, snapshot).names() : Set.of();
    if (!inAll.isEmpty()) {
      return Selection.ofNodes(inAll);
    }
    Selection exact = matching(names(wanted)::contains, cluster, topology);
    String part = wanted.toLowerCase(Locale.ROOT);
    return exact.isEmpty()
        ? matching(name -> name.toLowerCase(Locale.ROOT).contains(part), cluster, topology)
        : exact;
  }

  private static Set<String> names(String text) {
    try {
      return Set.copyOf(Hostlist.expand(text.replaceAll("\\s+", ",")));
    } catch (HostlistException _) {
      return Set.of(text);
    }
  }

  /**
   * A partition is taken only if nothing on the canvas is, since selecting one lights up all its
   * nodes.
   */
  private static Selection matching(Predicate<String> test, Cluster cluster, Topology topology) {
    Stream<String> nodes =
        Stream.concat(
            cluster.nodes().names(cluster.nodes().all()).stream(),
            topology.units().stream().flatMap(unit -> unit.unknownNodes().stream()));
    Selection drawn =
        Selection.ofUnits(topology.units().stream().map(TopologyUnit::name).filter(test).toList())
            .plus(Selection.ofNodes(nodes.filter(test).toList()))
            .plus(
                Selection.ofDevices(
                    cluster.cabling().devices().stream().map(Device::name).filter(test).toList(),
                    cluster));
    return drawn.isEmpty()
        ? Selection.ofPartitions(
            cluster.partitions().stream().map(Partition::name).filter(test).toList())
        : drawn;
  }
}
