package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A whole topology, in the order that it is to be written.
 *
 * @param blockSizes empty unless the units are blocks
 */
public record TopologyPlan(TopologyKind kind, List<PlanUnit> units, List<Integer> blockSizes) {
  public static TopologyPlan tree(List<PlanUnit> switches) {
    return new TopologyPlan(TopologyKind.TREE, switches, List.of());
  }

  public List<String> nodes() {
    return units.stream().flatMap(unit -> unit.nodes().stream()).distinct().toList();
  }

  /** The units of a tree, blocks or rings as they stand. */
  public static TopologyPlan of(Topology topology, NodeTable table) {
    List<PlanUnit> units =
        topology.units().stream()
            .map(
                unit ->
                    new PlanUnit(
                        unit.name(),
                        unit.listed() == null
                            ? List.of()
                            : Hostlist.expand(unit.listed().pair().value()),
                        unit.children(),
                        ""))
            .toList();
    List<Integer> sizes =
        topology instanceof Blocks blocks
            ? blocks.sizes().stream()
                .map(size -> Math.clamp(size.value(), 1, Integer.MAX_VALUE))
                .toList()
            : List.of();
    return new TopologyPlan(topology.kind(), units, sizes).withNodeNames(table);
  }

  /** With its NodeName in the place of each NodeHostname. */
  TopologyPlan withNodeNames(NodeTable table) {
    return mapped(
        name -> name,
        host -> table.indexOfHost(host) < 0 ? host : table.name(table.indexOfHost(host)));
  }

  TopologyPlan renamed(Map<String, String> newNames) {
    return mapped(name -> newNames.getOrDefault(name, name), node -> node);
  }

  private TopologyPlan mapped(UnaryOperator<String> unitName, UnaryOperator<String> nodeName) {
    return new TopologyPlan(
        kind,
        units.stream()
            .map(
                unit ->
                    new PlanUnit(
                        unitName.apply(unit.name()),
                        unit.nodes().stream().map(nodeName).toList(),
                        unit.children().stream().map(unitName).toList(),
                        unit.comment()))
            .toList(),
        blockSizes);
  }

  /** As topology.conf. */
  String conf(Release release) {
    StringBuilder text = new StringBuilder();
    for (PlanUnit unit : units) {
      comment(text, "", unit);
      text.append(kind.recordKey()).append('=').append(unit.name());
      if (!unit.children().isEmpty()) {
        text.append(" Switches=").append(Hostlist.fold(unit.children()));
      } else if (!unit.nodes().isEmpty()) {
        text.append(" Nodes=").append(nodeList(unit));
      }
      text.append('\n');
    }
    if (!blockSizes.isEmpty()) {
      text.append(
              release.has(Behaviour.BLOCK_LEVELS)
                  ? "BlockLevels=" + levels()
                  : "BlockSizes=" + sizes())
          .append('\n');
    }
    return text.toString();
  }

  /** As the type key and its value in an entry of topology.yaml, whose keys have this indent. */
  String yaml(String indent) {
    StringBuilder text = new StringBuilder(kind.plugin()).append(":\n");
    if (!blockSizes.isEmpty()) {
      text.append(indent).append("  block_sizes: [").append(sizes()).append("]\n");
    }
    text.append(indent).append("  ").append(kind.yamlListKey()).append(":\n");
    for (PlanUnit unit : units) {
      comment(text, indent + "    ", unit);
      text.append(indent)
          .append("    - ")
          .append(kind.yamlNameKey())
          .append(": ")
          .append(quoted(unit.name()))
          .append('\n');
      if (!unit.children().isEmpty()) {
        text.append(indent)
            .append("      children: ")
            .append(quoted(Hostlist.fold(unit.children())))
            .append('\n');
      } else if (!unit.nodes().isEmpty()) {
        text.append(indent).append("      nodes: ").append(quoted(nodeList(unit))).append('\n');
      }
    }
    return text.toString().stripTrailing();
  }

  /** A ring's order is its shape. */
  private String nodeList(PlanUnit unit) {
    return kind == TopologyKind.RING
        ? Hostlist.foldInOrder(unit.nodes())
        : Hostlist.fold(unit.nodes());
  }

  /** Each size as the power of two by which it exceeds the first. */
  private String levels() {
    return blockSizes.stream()
        .map(size -> Integer.toString(Integer.numberOfTrailingZeros(size / blockSizes.getFirst())))
        .collect(Collectors.joining(","));
  }

  private String sizes() {
    return blockSizes.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private static String quoted(String value) {
    return "'" + value.replace("'", "''") + "'";
  }

  private static void comment(StringBuilder text, String indent, PlanUnit unit) {
    if (!unit.comment().isEmpty()) {
      text.append(indent).append("# ").append(unit.comment()).append('\n');
    }
  }
}
