package dev.slurmloom.cluster;

import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one switch, block or ring, from either file format. */
record UnitReader(NodeTable nodes, NameLists lists) {
  /**
   * A fully cabled tree of the largest size has a few links a switch; this bounds hostile files.
   */
  private static final int MAX_CHILDREN = Limits.SWITCHES;

  void read(
      TopologyDraft topology,
      Declaration declaration,
      Pair name,
      String nodesKey,
      String childrenKey) {
    NodeList listed = nodeList(declaration, nodesKey);
    NameList childList =
        topology.kind == TopologyKind.TREE
            ? declaration.pair(childrenKey).map(lists::read).orElse(null)
            : null;
    if (childList != null && childList.names().size() > MAX_CHILDREN) {
      throw new LimitException(
          childList.pair().valueSpan(), "the list is over the limit of 65,535 switches");
    }
    // In YAML, Slurm drops the children of a switch that also has nodes.
    boolean dropped = listed != null && declaration instanceof YamlNode.Mapping;
    List<String> children = childList == null || dropped ? List.of() : childList.names();
    topology.add(
        new Unit(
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
    return declaration.pair(key).map(lists::read).map(nodes::resolveHosts).orElse(null);
  }
}
