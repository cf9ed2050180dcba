package dev.slurmloom.cluster.nodes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Node names in Slurm's order, and each one's position. It outlives edits that rename nothing. */
public final class NodeIndex {
  private final List<String> lists;
  private final List<String> names;
  private final Map<String, Integer> positions;

  public NodeIndex(List<String> lists, List<String> names) {
    this.lists = lists;
    this.names = names;
    this.positions = HashMap.newHashMap(names.size());
    for (int i = 0; i < names.size(); i++) {
      positions.put(names.get(i), i);
    }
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
