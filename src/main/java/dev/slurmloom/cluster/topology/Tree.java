package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.Comparator;
import java.util.List;

/** Switches under switches. A job's nodes must all lie under one of them. */
public final class Tree extends Topology {
  private final List<NodeSet> widestFirst;

  public Tree(Parts parts) {
    super(parts);
    widestFirst =
        units().stream()
            .map(unit -> under(unit.name()))
            .sorted(Comparator.comparingInt(NodeSet::size).reversed())
            .toList();
  }

  /** What is under each switch, the switch with the most nodes first. */
  public List<NodeSet> widestFirst() {
    return widestFirst;
  }

  /** The switch with the most nodes. A tie goes to the first root in the file. */
  @Override
  public String islandName(List<String> members, NodeSet present) {
    String top = "";
    int most = -1;
    for (String name : members) {
      int count = under(name).countShared(present);
      if (count > most
          || (count == most && graph().level(name) > graph().level(top) && !graph().isRoot(top))) {
        top = name;
        most = count;
      }
    }
    return top;
  }
}
