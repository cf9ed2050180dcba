package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.syntax.Declaration;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode.Mapping;
import java.util.List;
import java.util.Optional;

/** Reads switches. */
final class TreeReader extends KindReader {
  TreeReader(String name, Context context) {
    super(name, TopologyKind.TREE, context);
  }

  @Override
  Topology build(Topology.Parts parts) {
    return new Tree(parts);
  }

  @Override
  List<String> yamlUnitKeys() {
    return List.of(kind.yamlNameKey(), "nodes", "children");
  }

  @Override
  void readUnit(Declaration declaration, Pair named, String nodesKey, String childrenKey) {
    NodeList listed = withFeatures(nodeList(declaration, nodesKey));
    NameList childList = declaration.pair(childrenKey).map(context.lists()::read).orElse(null);
    if (childList != null && childList.names().size() > Limits.SWITCHES) {
      throw new LimitException(
          childList.pair().valueSpan(), "the list is over the limit of 65,535 switches");
    }
    // In YAML, Slurm drops the children of a switch that also has nodes, even an empty value.
    boolean dropped = declaration instanceof Mapping entry && entry.entry(nodesKey).isPresent();
    List<String> children = childList == null || dropped ? List.of() : childList.names();
    add(TopologyUnit.written(declaration, named, listed, childList, children));
  }

  @Override
  Optional<String> refusalOfEmptyPath() {
    return Optional.empty();
  }

  @Override
  Optional<String> place(List<String> path, NodeSet nodes) {
    // Slurm makes the switches while the nodes are still on their old leaf.
    Optional<String> refusal = makeSwitches(path);
    takeOff(nodes);
    if (refusal.isEmpty()) {
      putOn(path.getLast(), nodes);
    }
    return refusal;
  }

  private Optional<String> makeSwitches(List<String> path) {
    TopologyUnit current = null;
    for (String step : path) {
      if (unit(step).isEmpty()) {
        if (current == null) {
          return Optional.of("there is no switch " + step);
        }
        if (!current.nodes().isEmpty()) {
          return Optional.of(
              "the new switch "
                  + step
                  + " cannot hang under "
                  + current.name()
                  + ", which has nodes");
        }
        add(TopologyUnit.unwritten(step, false));
        change(current.name(), parent -> parent.withChild(step));
      }
      current = unit(step).orElseThrow();
    }
    return current == null || current.isLeaf()
        ? Optional.empty()
        : Optional.of(current.name() + " is not a leaf switch");
  }
}
