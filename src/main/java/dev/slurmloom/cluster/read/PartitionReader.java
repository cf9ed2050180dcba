package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resolves NodeSet and PartitionName lines, once all nodes and topologies are known. */
public final class PartitionReader {
  private final NodeTable nodes;
  private final Topologies topologies;
  private final Release release;
  private final HostlistReader lists;
  private final Map<String, NodeSet> setsByName = new HashMap<>();

  public PartitionReader(
      NodeTable nodes, Topologies topologies, Release release, HostlistReader lists) {
    this.nodes = nodes;
    this.topologies = topologies;
    this.release = release;
    this.lists = lists;
  }

  /** Slurm substitutes sets in file order, so a set can name a later one: read them backwards. */
  public List<NamedNodeSet> namedSets(IncludeWalk conf) {
    List<NamedNodeSet> sets = new ArrayList<>();
    for (ConfLine line : bounded(conf.records("NodeSet"), "node sets").reversed()) {
      NodeList listed = line.pair("Nodes").map(pair -> resolve(pair, false)).orElse(null);
      NodeSet members =
          line.pair("Feature")
              .map(feature -> nodes.withFeature(feature.value()))
              .orElse(NodeSet.EMPTY);
      NamedNodeSet set =
          new NamedNodeSet(
              line.head().value(),
              line,
              listed,
              listed == null ? members : members.union(listed.nodes()));
      setsByName.put(set.name(), set.nodes());
      sets.add(set);
    }
    return List.copyOf(sets.reversed());
  }

  /** Call after {@link #namedSets}. */
  public List<Partition> partitions(IncludeWalk conf) {
    return LineAttributes.of(
            bounded(conf.records("PartitionName"), "partitions"), Partition.NEVER_INHERITED)
        .stream()
        .map(
            line ->
                new Partition(
                    line.line().head().value(),
                    line,
                    line.pair("Nodes").map(pair -> resolve(pair, true)).orElse(null)))
        .toList();
  }

  /** Functions work on a partition's own line only. */
  private NodeList resolve(Pair pair, boolean ofPartition) {
    NameList list = lists.read(pair);
    if (pair.value().equalsIgnoreCase("ALL")
        && (ofPartition || release.has(Behaviour.ALL_IN_NODE_SET))) {
      return new NodeList(list, nodes.all(), List.of());
    }
    BitSet named = new BitSet();
    List<NodeSet> parts = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    for (String name : list.names()) {
      int node = nodes.indexInList(name);
      if (node >= 0 && !setsByName.containsKey(name)) {
        named.set(node);
      } else {
        indirect(name, ofPartition).ifPresentOrElse(parts::add, () -> unknown.add(name));
      }
    }
    parts.add(NodeSet.of(named));
    return new NodeList(list, NodeSet.unionOf(parts), List.copyOf(unknown));
  }

  private Optional<NodeSet> indirect(String name, boolean functions) {
    return Optional.ofNullable(setsByName.get(name))
        .or(
            () ->
                HostlistFunction.parse(name)
                    .filter(call -> functions && release.has(call.needs()))
                    .flatMap(call -> call.evaluate(nodes, topologies)));
  }

  private static List<ConfLine> bounded(List<ConfLine> lines, String what) {
    if (lines.size() > Limits.PARTITIONS) {
      throw new LimitException(
          lines.get(Limits.PARTITIONS).span(), "the design", Limits.PARTITIONS, what);
    }
    return lines;
  }
}
