package dev.slurmloom.analysis.query;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Device;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A cluster's nodes by one property. A node may have several values, or none. */
public final class NodeGroupings {
  private NodeGroupings() {}

  public static SortedMap<String, NodeSet> byFeature(NodeTable nodes) {
    return byLine(nodes, NodeGroup::features);
  }

  /** By the whole value of Gres=. */
  public static SortedMap<String, NodeSet> byGres(NodeTable nodes) {
    return byLine(
        nodes,
        line -> line.hardware().gres().isEmpty() ? List.of() : List.of(line.hardware().gres()));
  }

  public static SortedMap<String, NodeSet> byWeight(NodeTable nodes) {
    return byLine(nodes, line -> List.of(Long.toString(line.weight())));
  }

  public static SortedMap<String, NodeSet> byRack(Cluster cluster) {
    Map<String, IntStream.Builder> racks = new HashMap<>();
    for (Device device : cluster.cabling().devices()) {
      add(
          racks,
          device.rack(),
          device.rack().isEmpty() ? -1 : cluster.nodes().indexOfHost(device.name()));
    }
    return sets(racks);
  }

  /** A rail is the adapters of one name, such as mlx5_0, on all hosts. */
  public static SortedMap<String, NodeSet> byRail(Cluster cluster) {
    Map<String, IntStream.Builder> rails = new HashMap<>();
    for (Cable cable : cluster.cabling().cables()) {
      add(rails, cable.a().port(), cluster.nodes().indexOfHost(cable.a().device()));
      add(rails, cable.b().port(), cluster.nodes().indexOfHost(cable.b().device()));
    }
    return sets(rails);
  }

  private static void add(Map<String, IntStream.Builder> groups, String value, int node) {
    if (node >= 0 && !value.isEmpty()) {
      groups.computeIfAbsent(value, _ -> IntStream.builder()).add(node);
    }
  }

  private static SortedMap<String, NodeSet> sets(Map<String, IntStream.Builder> groups) {
    SortedMap<String, NodeSet> sets = new TreeMap<>(NaturalOrder::compare);
    groups.forEach((value, nodes) -> sets.put(value, NodeSet.of(nodes.build().toArray())));
    return sets;
  }

  private static SortedMap<String, NodeSet> byLine(
      NodeTable nodes, Function<NodeGroup, List<String>> values) {
    Map<String, List<NodeSet>> parts = new HashMap<>();
    for (NodeGroup run : nodes.runs()) {
      values
          .apply(run)
          .forEach(value -> parts.computeIfAbsent(value, _ -> new ArrayList<>()).add(run.nodes()));
    }
    SortedMap<String, NodeSet> sets = new TreeMap<>(NaturalOrder::compare);
    parts.forEach((value, all) -> sets.put(value, NodeSet.unionOf(all)));
    return sets;
  }
}
