package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.HostlistFunction;
import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.TopologyBuilder;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one switch, block or ring, from either file format. */
record UnitReader(NodeTable nodes, HostlistReader lists, Release release) {
  /**
   * A fully cabled tree of the largest size has a few links a switch; this bounds hostile files.
   */
  private static final int MAX_CHILDREN = Limits.SWITCHES;

  void read(
      TopologyBuilder topology,
      Declaration declaration,
      Pair name,
      String nodesKey,
      String childrenKey) {
    NodeList listed = nodeList(declaration, nodesKey);
    if (listed != null
        && (topology.kind == TopologyKind.TREE || topology.kind == TopologyKind.BLOCK)) {
      listed = withFeatures(listed);
    }
    NameList childList =
        topology.kind == TopologyKind.TREE
            ? declaration.pair(childrenKey).map(lists::read).orElse(null)
            : null;
    if (childList != null && childList.names().size() > MAX_CHILDREN) {
      throw new LimitException(
          childList.pair().valueSpan(), "the list is over the limit of 65,535 switches");
    }
    // In YAML, Slurm drops the children of a switch that also has nodes, even an empty value.
    boolean dropped =
        declaration instanceof YamlNode.Mapping entry && entry.entry(nodesKey).isPresent();
    List<String> children = childList == null || dropped ? List.of() : childList.names();
    topology.add(
        new TopologyUnit(
            name.value(),
            declaration,
            name,
            listed,
            childList,
            listed == null ? NodeSet.EMPTY : listed.nodes(),
            children,
            false));
    if (topology.kind == TopologyKind.RING && listed != null) {
      List<Integer> order =
          listed.names().stream().map(nodes::indexOfHost).filter(node -> node >= 0).toList();
      topology.orders.putIfAbsent(name.value(), new ArrayList<>(order));
    }
  }

  @Nullable NodeList nodeList(Declaration declaration, String key) {
    return declaration.pair(key).map(pair -> lists.readHosts(pair, nodes)).orElse(null);
  }

  /** Of the host list functions only feature{} means anything while a topology is being read. */
  private NodeList withFeatures(NodeList listed) {
    if (listed.unknown().isEmpty() || !release.has(Behaviour.HOSTLIST_FUNCTIONS)) {
      return listed;
    }
    List<NodeSet> parts = new ArrayList<>(List.of(listed.nodes()));
    List<String> unknown = new ArrayList<>();
    for (String name : listed.unknown()) {
      HostlistFunction.parse(name)
          .filter(HostlistFunction::takesFeature)
          .ifPresentOrElse(
              call -> parts.add(nodes.withFeature(call.argument())), () -> unknown.add(name));
    }
    return new NodeList(listed.list(), NodeSet.unionOf(parts), List.copyOf(unknown));
  }
}
