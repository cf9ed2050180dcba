package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NodeLineSplitter;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.syntax.ConfLine;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Keeps Topology= on node lines, which overrides the topology file, in step with that file. */
final class NodeLineTopologyEdits {
  private static final String KEY = "Topology";

  private NodeLineTopologyEdits() {}

  /** Changes each path for a topology, its name first, on every node line. An empty one goes. */
  static void rewrite(
      ConfPatch patch, Cluster cluster, String topology, UnaryOperator<List<String>> change) {
    List<ConfLine> lines = cluster.conf().records("NodeName");
    boolean handedDown =
        lines.stream().anyMatch(line -> line.isDefault() && line.pair(KEY).isPresent());
    for (ConfLine line : lines) {
      line.pair(KEY)
          .ifPresent(
              pair -> {
                String value = changed(pair.value(), topology, change);
                if (value.isEmpty() && !pair.value().isEmpty() && !handedDown) {
                  patch.removePair(line, pair);
                } else {
                  patch.setValue(pair, value);
                }
              });
    }
  }

  /** Whether a unit that only node lines make can no longer be reached by their paths. */
  static boolean losesPath(TopologyChange wanted, EditedUnit edited) {
    return edited.isImplied()
        && (!wanted.deleted.isEmpty()
            || !wanted
                .graph
                .parents(edited.name)
                .containsAll(wanted.topology.graph().parents(edited.name)));
  }

  /** Refuses to arrange nodes whose own lines give them a position in the topology. */
  static void requireNoPosition(TopologyChange wanted, NodeSet nodes) {
    if (!wanted.cluster.release().has(Behaviour.TOPOLOGY_ON_NODE_LINE)) {
      return;
    }
    for (NodeGroup group : wanted.cluster.nodes().runs()) {
      String value = group.attributes().text(KEY).orElse("");
      if (group.nodes().intersects(nodes)
          && !value.isEmpty()
          && !changed(value, wanted.topology.name(), _ -> List.of()).equals(value)) {
        throw decidedByNodeLine(value, wanted);
      }
    }
  }

  private static EditRefused decidedByNodeLine(String value, TopologyChange wanted) {
    return new EditRefused(
        "Topology=%s on their node line decides these nodes' place in a %s; change it there."
            .formatted(value, wanted.kind.unitNoun()));
  }

  /** Makes the node lines say what the file now says. */
  static Design follow(Design written, TopologyChange wanted, Set<String> drafts) {
    Cluster before = wanted.cluster;
    if (!before.release().has(Behaviour.TOPOLOGY_ON_NODE_LINE)
        || before.nodes().runs().stream()
            .allMatch(group -> group.attributes().pair(KEY).isEmpty())) {
      return written;
    }
    String topology = wanted.topology.name();
    Predicate<String> gone = unit -> wanted.deleted.contains(unit) || drafts.contains(unit);
    boolean tree = wanted.kind.hasLinks();
    ConfPatch patch = new ConfPatch(written);
    rewrite(
        patch,
        before,
        topology,
        path -> {
          if (path.stream().skip(1).noneMatch(gone)) {
            return path;
          }
          if (!tree) {
            return List.of();
          }
          return gone.test(path.getLast()) ? List.of(topology) : List.of(topology, path.getLast());
        });
    Design mended = patch.apply();
    Cluster cluster = before.after(mended);
    Topology now = cluster.topologies().named(topology).orElseThrow();
    Map<String, Map<String, String>> values = new HashMap<>();
    wanted.moves.forEach(
        (name, unit) -> {
          int node = cluster.nodes().indexOf(name);
          String value =
              node < 0
                  ? ""
                  : cluster
                      .nodes()
                      .groupOf(node)
                      .flatMap(group -> group.attributes().text(KEY))
                      .orElse("");
          boolean there =
              unit.isEmpty()
                  ? wanted.topology.units().stream()
                      .noneMatch(held -> now.under(held.name()).contains(node))
                  : now.under(unit).contains(node);
          if (!value.isEmpty() && !there) {
            values.put(name, Map.of(KEY, placed(value, topology, unit, wanted)));
          }
        });
    return NodeLineSplitter.set(mended, cluster, values);
  }

  private static String placed(String value, String topology, String unit, TopologyChange wanted) {
    if (wanted.kind.isOrdered() && !unit.isEmpty()) {
      throw decidedByNodeLine(value, wanted);
    }
    String others = changed(value, topology, _ -> List.of());
    if (unit.isEmpty() && !wanted.kind.hasLinks()) {
      // Only a tree may be named without a unit.
      return others;
    }
    return (others.isEmpty() ? "" : others + ",") + topology + (unit.isEmpty() ? "" : ":" + unit);
  }

  private static String changed(String value, String topology, UnaryOperator<List<String>> change) {
    List<List<String>> paths =
        Arrays.stream(value.split(",", -1)).map(part -> List.of(part.split(":", -1))).toList();
    return paths.stream()
        .map(path -> path.getFirst().equals(topology) ? change.apply(path) : path)
        .filter(path -> !path.isEmpty())
        .map(path -> String.join(":", path))
        .collect(Collectors.joining(","));
  }
}
