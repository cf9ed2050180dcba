package dev.slurmloom.cluster.nodes;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Node names in Slurm's order, and each one's position. It outlives edits that rename nothing. */
public final class NodeIndex {
  private final List<String> lists;
  private final List<String> names;
  private final Map<String, Integer> positions;

  private final int[] loneNodes;

  /**
   * @param lone which of the lists are one name, about which no rule could have anything to say
   */
  public NodeIndex(List<String> lists, BitSet lone, List<String> names) {
    this.lists = lists;
    this.names = names;
    this.positions = HashMap.newHashMap(names.size());
    for (int i = 0; i < names.size(); i++) {
      positions.put(names.get(i), i);
    }
    loneNodes = new int[lists.size()];
    for (int list = 0; list < loneNodes.length; list++) {
      int likely = list == 0 ? 0 : loneNodes[list - 1] + 1;
      loneNodes[list] = lone.get(list) ? indexOf(lists.get(list), likely) : -1;
    }
  }

  /** The node of one of the {@link #lists} that is a lone name, or -1. */
  public int loneNode(int list) {
    return loneNodes[list];
  }

  /** The host lists that the names come from. */
  public List<String> lists() {
    return lists;
  }

  List<String> names() {
    return names;
  }

  /** As {@link #indexOf(String)}, but quicker if the name is at the likely position. */
  public int indexOf(String name, int likely) {
    return likely < names.size() && names.get(likely).equals(name) ? likely : indexOf(name);
  }

  public int indexOf(String name) {
    return positions.getOrDefault(name, -1);
  }
}
