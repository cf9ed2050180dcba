package dev.slurmloom.cluster.nodes;

import dev.slurmloom.cluster.read.HostlistReader;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Node names in Slurm's order, and each one's position. It outlives edits that rename nothing. */
public final class NodeIndex {
  private final List<String> lists;
  private final List<String> names;
  private final Map<String, Integer> positions;

  private NodeIndex(List<String> lists, List<String> names) {
    this.lists = lists;
    this.names = names;
    this.positions = HashMap.newHashMap(names.size());
    for (int i = 0; i < names.size(); i++) {
      positions.put(names.get(i), i);
    }
  }

  /** The index of all names in some lists; the previous one if the lists are the same. */
  public static NodeIndex of(
      List<Pair> lists, HostlistReader reader, @Nullable NodeIndex previous) {
    List<String> texts = lists.stream().map(Pair::value).toList();
    if (previous != null && previous.lists.equals(texts)) {
      return previous;
    }
    HostlistReader.checkNodeLimit(lists);
    List<String> names = new ArrayList<>();
    lists.forEach(pair -> names.addAll(reader.read(pair).names()));
    return new NodeIndex(texts, Hostlist.sort(names));
  }

  List<String> names() {
    return names;
  }

  public int indexOf(String name) {
    return positions.getOrDefault(name, -1);
  }
}
