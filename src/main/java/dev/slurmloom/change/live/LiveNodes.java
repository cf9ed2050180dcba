package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.importing.listing.ShownCluster.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The files against {@code scontrol show nodes}. A node's state and load are not settings. */
final class LiveNodes {
  private static final List<String> UNCOMPARED =
      List.of(
          "BcastAddr",
          "CpuBind",
          "CpuSpecList",
          "Port",
          "RestrictedCoresPerGPU",
          "Topology",
          "Parameters",
          "GresConf");

  private final Cluster cluster;
  private final NodeTable nodes;
  private final LiveTally tally;

  LiveNodes(Cluster cluster, LiveTally tally) {
    this.cluster = cluster;
    this.nodes = cluster.nodes();
    this.tally = tally;
  }

  static boolean isDynamic(Entry node) {
    return node.get("State").contains("DYNAMIC");
  }

  void compare(List<Entry> listed) {
    List<String> dynamic = new ArrayList<>();
    for (Entry shown : listed) {
      int node = nodes.indexOf(shown.name());
      if (node < 0 && isDynamic(shown)) {
        dynamic.add(shown.name());
        continue;
      }
      tally.count("node", shown.name());
      if (node < 0) {
        tally.onlyInCluster("node", shown.name());
      } else {
        compare(node, shown);
      }
    }
    if (!dynamic.isEmpty()) {
      tally.skip("Dynamic nodes", Hostlist.fold(dynamic));
    }
    String unlisted =
        nodes.fold(nodes.all().minus(nodes.setOf(listed.stream().map(Entry::name).toList())));
    if (!listed.isEmpty() && !unlisted.isEmpty()) {
      tally.skip("Nodes in the files, and not in the listing", unlisted);
    }
  }

  private void compare(int node, Entry shown) {
    NodeGroup group = nodes.groupOf(node).orElseThrow();
    Hardware hardware = group.hardware();
    same(shown, "CPUs", hardware.cpus(), shown.get("CPUTot"));
    field(shown, "Boards", Math.max(1, group.attributes().number("Boards").orElse(1)));
    field(shown, "Sockets", hardware.sockets());
    field(shown, "CoresPerSocket", hardware.coresPerSocket());
    field(shown, "ThreadsPerCore", hardware.threadsPerCore());
    field(shown, "RealMemory", hardware.realMemory());
    field(shown, "TmpDisk", group.attributes().number("TmpDisk").orElse(0));
    // Slurm keeps the largest weight for itself.
    field(shown, "Weight", Math.min(group.weight(), 0xFFFF_FFFEL));
    same(shown, "MemSpecLimit", hardware.memSpecLimit(), orZero(shown, "MemSpecLimit"));
    if (group.attributes().pair("CpuSpecList").isEmpty()) {
      long reserved = group.attributes().number("CoreSpecCount").orElse(0);
      same(shown, "CoreSpecCount", reserved, orZero(shown, "CoreSpecCount"));
    }
    if (group.state().matches("CLOUD|FUTURE")
        || cluster.settings().mentions("SlurmctldParameters", "cloud_reg_addrs")) {
      tally.skip("Set when a node starts", "the addresses of cloud and future nodes");
    } else {
      field(shown, "NodeHostname", nodes.hostname(node));
      field(shown, "NodeAddr", nodes.address(node));
    }
    compareFeatures(group, shown);
    compareGres(hardware.gres(), shown);
    comparePartitions(node, shown);
    UNCOMPARED.stream()
        .filter(key -> group.attributes().pair(key).isPresent())
        .forEach(key -> tally.skip(LiveTally.UNPRINTED, "a node's " + key));
  }

  private static String orZero(Entry shown, String key) {
    return shown.fields().getOrDefault(key, "0");
  }

  private void field(Entry shown, String key, Object written) {
    if (shown.fields().containsKey(key)) {
      same(shown, key, written, shown.get(key));
    }
  }

  private void same(Entry shown, String key, Object written, String printed) {
    if (!written.toString().equals(printed)) {
      tally.differs("node", shown.name(), key, written.toString(), printed);
    }
  }

  private void compareFeatures(NodeGroup group, Entry shown) {
    Set<String> written = new TreeSet<>(group.features());
    Set<String> printed =
        PrintedValues.items(
            shown.fields().getOrDefault("AvailableFeatures", shown.get("Features")));
    if (!written.equals(printed) && cluster.settings().pair("NodeFeaturesPlugins").isPresent()) {
      tally.skip("Set when a node starts", "features, by NodeFeaturesPlugins");
    } else {
      same(shown, "Features", String.join(",", written), String.join(",", printed));
    }
  }

  private void compareGres(String written, Entry shown) {
    String printed = Gres.withoutSockets(shown.get("Gres"));
    // slurmd adds a type from gres.conf to what slurm.conf leaves without one.
    Set<String> typed =
        counts(written, null).keySet().stream()
            .filter(name -> name.contains(":"))
            .map(name -> name.substring(0, name.indexOf(':')))
            .collect(Collectors.toSet());
    if (counts(written, typed).equals(counts(printed, typed))) {
      return;
    }
    Set<String> declared = PrintedValues.words(cluster.settings().text("GresTypes").orElse(""));
    if (!declared.containsAll(counts(written, Set.of()).keySet())) {
      tally.skip(LiveTally.UNCLEAR, "Gres that GresTypes lacks");
    } else {
      tally.differs("node", shown.name(), "Gres", written, printed);
    }
  }

  /** By name, and by type too for the names given, or for all. */
  private static Map<String, Long> counts(String gres, @Nullable Set<String> typed) {
    Map<String, Long> counts = new TreeMap<>();
    for (Gres item : Gres.parse(gres.toLowerCase(Locale.ROOT))) {
      boolean withType = !item.type().isEmpty() && (typed == null || typed.contains(item.name()));
      counts.merge(item.name() + (withType ? ":" + item.type() : ""), item.count(), Long::sum);
    }
    counts.values().removeIf(count -> count == 0);
    return counts;
  }

  private void comparePartitions(int node, Entry shown) {
    SortedSet<String> printed = PrintedValues.items(shown.get("Partitions"));
    SortedSet<String> written = new TreeSet<>();
    for (Partition partition : cluster.partitions()) {
      if (partition.nodes().contains(node)) {
        if (printed.contains(partition.name()) || !mayBeHidden(partition)) {
          written.add(partition.name());
        } else {
          tally.skip("Partitions that scontrol may hide without -a", partition.name());
        }
      }
    }
    same(shown, "Partitions", String.join(",", written), String.join(",", printed));
  }

  private static boolean mayBeHidden(Partition partition) {
    return partition.attributes().isYes("Hidden")
        || !partition.attributes().text("AllowGroups").orElse("ALL").equalsIgnoreCase("ALL");
  }
}
