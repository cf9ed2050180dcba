package dev.slurmloom.importing.plan;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.splice.YamlText;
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
      if (!unit.comment().isEmpty()) {
        text.append("# ").append(unit.comment()).append('\n');
      }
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

  /** As the value under the kind's key in topology.yaml, in the terms of {@link YamlText}. */
  Map<String, Object> yaml() {
    return YamlText.map(
        "block_sizes",
        blockSizes.isEmpty() ? "" : blockSizes,
        kind.yamlListKey(),
        units.stream().map(unit -> new YamlText.Commented(unit.comment(), yaml(unit))).toList());
  }

  private Map<String, Object> yaml(PlanUnit unit) {
    return unit.children().isEmpty()
        ? YamlText.map(kind.yamlNameKey(), unit.name(), "nodes", nodeList(unit))
        : YamlText.map(kind.yamlNameKey(), unit.name(), "children", Hostlist.fold(unit.children()));
  }

  /** A ring's order is its shape. */
  private String nodeList(PlanUnit unit) {
    return kind.isOrdered() ? Hostlist.foldInOrder(unit.nodes()) : Hostlist.fold(unit.nodes());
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
}
