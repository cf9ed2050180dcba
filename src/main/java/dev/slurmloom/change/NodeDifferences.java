package dev.slurmloom.change;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The part of {@link Differences} that is about nodes. */
final class NodeDifferences {
  /** Those that are compared as Slurm works them out, or under another spelling. */
  private static final Set<String> RESOLVED_NODE_KEYS =
      Set.of("procs", "feature", "socketsperboard", "nodeaddr", "nodehostname");

  private NodeDifferences() {}

  static List<Difference> between(Cluster before, Cluster after) {
    NodeTable old = before.nodes();
    NodeTable now = after.nodes();
    List<Difference> found = new ArrayList<>();
    found.add(
        Difference.event(
            "node", "(added)", now.names(now.all().filter(n -> old.indexOf(now.name(n)) < 0))));
    found.add(
        Difference.event(
            "node", "(removed)", old.names(old.all().filter(n -> now.indexOf(old.name(n)) < 0))));
    // Lines are compared once for each pair of them, however many nodes they define.
    IdentityHashMap<NodeGroup, IdentityHashMap<NodeGroup, List<Difference>>> compared =
        new IdentityHashMap<>();
    Map<Difference, List<String>> nodes = new LinkedHashMap<>();
    List<String> readdressed = new ArrayList<>();
    List<String> rehosted = new ArrayList<>();
    for (int is = 0; is < now.size(); is++) {
      String name = now.name(is);
      int was = old.indexOf(name);
      if (was >= 0) {
        NodeGroup from = old.groupOf(was).orElseThrow();
        NodeGroup to = now.groupOf(is).orElseThrow();
        compared
            .computeIfAbsent(from, _ -> new IdentityHashMap<>(2))
            .computeIfAbsent(to, _ -> between(from, to))
            .forEach(each -> nodes.computeIfAbsent(each, _ -> new ArrayList<>()).add(name));
        if (!old.hostname(was).equals(now.hostname(is))) {
          rehosted.add(name);
        }
        if (!old.address(was).equals(now.address(is))) {
          readdressed.add(name);
        }
      }
    }
    nodes.forEach((difference, names) -> found.add(difference.about(names)));
    found.add(Difference.event("node", "NodeHostname", rehosted));
    found.add(Difference.event("node", "NodeAddr", readdressed));
    Set<String> wereDown = listedDown(before);
    List<String> goingDown =
        listedDown(after).stream()
            .filter(name -> old.indexOf(name) >= 0 && !wereDown.contains(name))
            .toList();
    found.add(
        new Difference(
            "node", "State", Optional.empty(), Optional.of("DOWN"), goingDown, Set.of()));
    return found.stream().filter(each -> !each.names().isEmpty()).toList();
  }

  private static List<Difference> between(NodeGroup from, NodeGroup to) {
    return keys(from).differencesTo(keys(to), "node").stream()
        .map(each -> cores(from) == cores(to) ? each.given("same-cores") : each)
        .toList();
  }

  private static KeyValues keys(NodeGroup group) {
    Hardware node = group.hardware();
    return KeyValues.of(group.attributes(), RESOLVED_NODE_KEYS)
        .put("CPUs", node.cpus())
        .put("Boards", group.attributes().number("Boards").orElse(1))
        .put("Sockets", node.sockets())
        .put("CoresPerSocket", node.coresPerSocket())
        .put("ThreadsPerCore", node.threadsPerCore())
        .put("Features", String.join(",", group.features()));
  }

  /** The nodes that DownNodes lines set DOWN, which is the state unless a line gives another. */
  private static Set<String> listedDown(Cluster cluster) {
    Set<String> down = new LinkedHashSet<>();
    for (ConfLine line : cluster.conf().records("DownNodes")) {
      if (line.pair("State").map(Pair::value).orElse("DOWN").equalsIgnoreCase("DOWN")) {
        try {
          down.addAll(Hostlist.expand(line.head().value()));
        } catch (HostlistException _) {
          down.addAll(cluster.nodes().names(cluster.nodes().all()));
        }
      }
    }
    return down;
  }

  /** Slurm ends a node's jobs when this number changes, however the cores are laid out. */
  private static long cores(NodeGroup group) {
    return (long) group.hardware().sockets() * group.hardware().coresPerSocket();
  }
}
