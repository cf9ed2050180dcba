package dev.slurmloom.network.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which switches are cabled together. It shares the sets that it is given, so that a network's tree
 * is built again after an edit without a graph of all its cables being made first.
 */
public final class SwitchLinks {
  private final Map<String, Set<String>> neighbours = new LinkedHashMap<>();

  /** Each of the neighbours must be put too, with this switch among its own. */
  public void put(String name, Set<String> cabledTo) {
    neighbours.put(name, cabledTo);
  }

  Set<String> switches() {
    return neighbours.keySet();
  }

  Set<String> of(String name) {
    return neighbours.getOrDefault(name, Set.of());
  }

  /** Adds a switch that is cabled to one other. */
  void hang(String name, String from) {
    Set<String> more = new LinkedHashSet<>(of(from));
    more.add(name);
    put(from, more);
    put(name, Set.of(from));
  }

  void remove(String name) {
    for (String other : of(name)) {
      Set<String> fewer = new LinkedHashSet<>(of(other));
      fewer.remove(name);
      put(other, fewer);
    }
    neighbours.remove(name);
  }

  /** With each switch that has another name in the map made one with those of that name. */
  SwitchLinks merged(Map<String, String> names) {
    SwitchLinks merged = new SwitchLinks();
    Set<String> touched = new HashSet<>(names.values());
    names.keySet().forEach(name -> touched.addAll(of(name)));
    neighbours.forEach(
        (name, others) -> {
          String own = names.getOrDefault(name, name);
          if (!touched.contains(own)) {
            merged.put(name, others);
            return;
          }
          Set<String> all = merged.neighbours.computeIfAbsent(own, _ -> new LinkedHashSet<>());
          others.forEach(other -> all.add(names.getOrDefault(other, other)));
          all.remove(own);
        });
    return merged;
  }

  /** The sets that links among some switches connect, in the order of their first switches. */
  List<Set<String>> connectedSets(Set<String> among) {
    List<Set<String>> sets = new ArrayList<>();
    Set<String> left = new HashSet<>(among);
    for (String first : among) {
      List<String> found = new ArrayList<>(left.remove(first) ? List.of(first) : List.of());
      for (int at = 0; at < found.size() && !left.isEmpty(); at++) {
        for (String other : of(found.get(at))) {
          if (left.remove(other)) {
            found.add(other);
          }
        }
      }
      if (!found.isEmpty()) {
        sets.add(new HashSet<>(found));
      }
    }
    return sets;
  }
}
