package dev.slurmloom.network.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** The planes of a network, with the nodes on each. A plane is switches that cables connect. */
public final class NetworkPlanes {
  /** For a source that says nothing of cables between switches: all are on one plane. */
  public static final NetworkPlanes UNKNOWN = new NetworkPlanes(Map.of(), List.of(Set.of()));

  /** Parallel planes differ by a few cables that are out: at most this share of their nodes. */
  private static final double STRAYS = 0.15;

  private final Map<String, Integer> planeOfSwitch;
  private final List<Set<String>> nodes;

  private NetworkPlanes(Map<String, Integer> planeOfSwitch, List<Set<String>> nodes) {
    this.planeOfSwitch = planeOfSwitch;
    this.nodes = nodes;
  }

  static NetworkPlanes of(SwitchLinks links, List<SwitchCable> toNodes) {
    Map<String, Integer> planeOfSwitch = new HashMap<>();
    List<Set<String>> nodes = new ArrayList<>();
    for (Set<String> switches : links.connectedSets(links.switches())) {
      switches.forEach(name -> planeOfSwitch.put(name, nodes.size()));
      nodes.add(new HashSet<>());
    }
    NetworkPlanes planes = new NetworkPlanes(planeOfSwitch, nodes);
    toNodes.forEach(link -> nodes.get(planes.of(link.switchName())).add(link.peer()));
    return planes;
  }

  boolean connects(String one, String other) {
    return of(one) == of(other);
  }

  int size(String switchName) {
    return nodes.get(of(switchName)).size();
  }

  /**
   * Tells whether two switches may stand as one. Planes that only share some hosts, such as their
   * storage, would be joined by that with no cable between them.
   */
  BiPredicate<String, String> mayMerge() {
    Map<List<Integer>, Boolean> known = new HashMap<>();
    return (one, other) ->
        connects(one, other)
            || known.computeIfAbsent(
                List.of(of(one), of(other)),
                _ -> areParallel(nodes.get(of(one)), nodes.get(of(other))));
  }

  private static boolean areParallel(Set<String> one, Set<String> other) {
    if (one.size() > other.size()) {
      return areParallel(other, one);
    }
    return one.stream().filter(node -> !other.contains(node)).count() <= STRAYS * one.size();
  }

  private int of(String switchName) {
    return planeOfSwitch.getOrDefault(switchName, 0);
  }
}
