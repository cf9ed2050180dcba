package dev.slurmloom.network.tree;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Finds a dragonfly's groups: switches that are all cabled to one another, and only thinly to the
 * rest.
 */
final class DragonflyGroups {
  private DragonflyGroups() {}

  /**
   * The groups of some connected switches; the whole as one if they do not all fall into groups.
   */
  static List<Set<String>> of(SwitchLinks links, Set<String> peers) {
    TreeSet<String> left = new TreeSet<>(NaturalOrder::compare);
    left.addAll(peers);
    List<Set<String>> groups = new ArrayList<>();
    while (!left.isEmpty()) {
      String seed = left.getFirst();
      Set<String> near = links.of(seed).stream().filter(left::contains).collect(Collectors.toSet());
      Map<String, Long> common = new TreeMap<>(NaturalOrder::compare);
      near.forEach(
          name -> common.put(name, links.of(name).stream().filter(near::contains).count()));
      Set<String> group = new HashSet<>(List.of(seed));
      common.entrySet().stream()
          .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
          .map(Map.Entry::getKey)
          .forEachOrdered(
              name -> {
                if (links.of(name).containsAll(group)) {
                  group.add(name);
                }
              });
      if (group.size() < 3) {
        return List.of(peers);
      }
      groups.add(group);
      group.forEach(left::remove);
    }
    return groups;
  }
}
