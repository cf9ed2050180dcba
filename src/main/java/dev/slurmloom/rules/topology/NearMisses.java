package dev.slurmloom.rules.topology;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.cluster.NodeTable;
import dev.slurmloom.cluster.Topology;
import dev.slurmloom.cluster.Unit;
import dev.slurmloom.hostlist.HostName;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Pairs the names that a topology lists in vain with the nodes that were probably meant. */
final class NearMisses {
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
  record Miss(Unit unit, String written, String meant, Slip slip) {
    Span span() {
      return requireNonNull(unit.listed()).list().spanOf(written);
    }
  }

  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");

  private final NodeTable nodes;
  private final Map<String, List<String>> unplacedByUnpadded = new HashMap<>();
  private final Set<String> claimed = new HashSet<>();

  private NearMisses(NodeTable nodes, NodeSet unplaced) {
    this.nodes = nodes;
    for (String name : nodes.names(unplaced)) {
      unplacedByUnpadded.computeIfAbsent(unpadded(name), _ -> new ArrayList<>(1)).add(name);
    }
  }

  /** In file order. No node is meant twice, so that a fix never puts one on two leaves. */
  static List<Miss> in(Subject subject, Topology topology) {
    List<Unit> units =
        topology.units().stream().filter(unit -> !unit.unknownNodes().isEmpty()).toList();
    if (units.isEmpty() || !subject.cluster().nodesAreKnown()) {
      return List.of();
    }
    NearMisses finder =
        new NearMisses(subject.nodes(), subject.analysis().fabric(topology).unplaced());
    return units.stream().flatMap(unit -> finder.on(unit).stream()).toList();
  }

  private List<Miss> on(Unit unit) {
    List<Miss> misses = new ArrayList<>();
    Set<String> unknown = new HashSet<>(unit.unknownNodes());
    String prefixBefore = "";
    for (String name : requireNonNull(unit.listed()).names()) {
      if (unknown.remove(name)) {
        misses.add(explain(unit, name, prefixBefore));
      } else if (nodes.indexOf(name) >= 0) {
        prefixBefore = HostName.of(name).prefix();
      }
    }
    return misses;
  }

  private Miss explain(Unit unit, String name, String prefixBefore) {
    List<String> twins = unplacedByUnpadded.getOrDefault(unpadded(name), List.of());
    if (twins.size() == 1 && claimed.add(twins.getFirst())) {
      return new Miss(unit, name, twins.getFirst(), Slip.PADDING);
    }
    HostName host = HostName.of(name);
    String prefixed = prefixBefore.endsWith(host.prefix()) ? prefixBefore + host.digits() : name;
    return guess(unit, name, prefixed, Slip.LOST_PREFIX)
        .or(() -> guess(unit, name, name.toLowerCase(Locale.ROOT), Slip.LETTER_CASE))
        .or(() -> guess(unit, name, name.toUpperCase(Locale.ROOT), Slip.LETTER_CASE))
        .or(() -> guess(unit, name, name.substring(0, Math.max(0, name.indexOf('.'))), Slip.DOMAIN))
        .orElseGet(() -> new Miss(unit, name, "", Slip.UNKNOWN));
  }

  private Optional<Miss> guess(Unit unit, String name, String meant, Slip slip) {
    int node = nodes.indexOf(meant);
    return node >= 0 && !unit.nodes().contains(node) && claimed.add(meant)
        ? Optional.of(new Miss(unit, name, meant, slip))
        : Optional.empty();
  }

  private static String unpadded(String name) {
    return name.indexOf('0') < 0 ? name : LEADING_ZEROS.matcher(name).replaceAll("");
  }
}
