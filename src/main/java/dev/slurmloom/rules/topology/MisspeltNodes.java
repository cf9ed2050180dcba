package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Pairs the undefined names in a topology with the nodes that were probably meant. */
final class MisspeltNodes {
  /** How a name differs from its node's. */
  enum Slip {
    PADDING,
    LOST_PREFIX,
    LETTER_CASE,
    DOMAIN,
    /** No node was found. */
    UNKNOWN
  }

  /** A name on a unit's list; {@code meant} is empty for an unknown one. */
  record Miss(TopologyUnit unit, NameList list, String written, String meant, Slip slip) {
    Span span() {
      return list.spanOf(written);
    }
  }

  private final NodeTable nodes;
  private final Map<String, String> twins;
  private final Set<String> claimed = new HashSet<>();
  private final List<Miss> misses = new ArrayList<>();

  private MisspeltNodes(NodeTable nodes, Map<String, String> twins) {
    this.nodes = nodes;
    this.twins = twins;
  }

  /** In file order. No node is meant twice, so that a fix never puts one on two leaves. */
  static List<Miss> in(Subject subject, Topology topology) {
    List<String> unknown =
        topology.units().stream()
            .flatMap(unit -> topology.listsOf(unit).stream())
            .flatMap(list -> list.unknown().stream())
            .toList();
    if (unknown.isEmpty() || !subject.cluster().nodesAreKnown()) {
      return List.of();
    }
    NodeTable nodes = subject.nodes();
    MisspeltNodes finder =
        new MisspeltNodes(
            nodes, nodes.paddedTwins(unknown, subject.analysis().fabric(topology).unplaced()));
    for (TopologyUnit unit : topology.units()) {
      topology.listsOf(unit).stream()
          .filter(list -> !list.unknown().isEmpty() && list.list().isWhole())
          .forEach(list -> finder.scan(unit, list));
    }
    return finder.misses;
  }

  private void scan(TopologyUnit unit, NodeList listed) {
    Set<String> unknown = new HashSet<>(listed.unknown());
    String prefixBefore = "";
    for (String name : listed.names()) {
      if (unknown.remove(name)) {
        misses.add(explain(unit, listed.list(), name, prefixBefore));
      } else if (nodes.indexOf(name) >= 0) {
        prefixBefore = HostName.of(name).prefix();
      }
    }
  }

  private Miss explain(TopologyUnit unit, NameList list, String name, String prefixBefore) {
    HostName host = HostName.of(name);
    List<Map.Entry<Slip, String>> guesses =
        List.of(
            Map.entry(Slip.PADDING, twins.getOrDefault(name, name)),
            Map.entry(
                Slip.LOST_PREFIX,
                prefixBefore.endsWith(host.prefix()) ? prefixBefore + host.digits() : name),
            Map.entry(Slip.LETTER_CASE, name.toLowerCase(Locale.ROOT)),
            Map.entry(Slip.LETTER_CASE, name.toUpperCase(Locale.ROOT)),
            Map.entry(Slip.DOMAIN, name.substring(0, Math.max(0, name.indexOf('.')))));
    for (Map.Entry<Slip, String> guess : guesses) {
      int node = nodes.indexOf(guess.getValue());
      if (node >= 0 && !unit.nodes().contains(node) && claimed.add(guess.getValue())) {
        return new Miss(unit, list, name, guess.getValue(), guess.getKey());
      }
    }
    return new Miss(unit, list, name, "", Slip.UNKNOWN);
  }
}
