package dev.slurmloom.analysis.cabling;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;

/**
 * A switch that has fewer uplinks than most of its siblings, which are the switches of its tier
 * that share a switch above with it.
 *
 * @param usual how many uplinks they have
 * @param shortTo the switches above to which most siblings have more cables; empty where they do
 *     not agree
 */
public record MissingUplinks(String device, int has, int usual, Map<String, Shortfall> shortTo) {
  /** The cables to one switch above. */
  public record Shortfall(int has, int usual) {}

  private record All(List<MissingUplinks> found) {}

  /** In order of tier and name. */
  public static List<MissingUplinks> of(Network network) {
    return network.derived(All.class, MissingUplinks::find).found;
  }

  private static All find(Network network) {
    NetworkTiers tiers = network.tiers();
    List<MissingUplinks> found = new ArrayList<>();
    for (int tier = 1; tier < tiers.count(); tier++) {
      IntStream counts = tiers.switches(tier).stream().mapToInt(own -> tiers.uplinks(own).size());
      if (counts.distinct().count() < 2) {
        continue;
      }
      Map<String, Map<String, Integer>> uplinks = new LinkedHashMap<>();
      for (String device : tiers.switches(tier)) {
        Map<String, Integer> byParent = new HashMap<>();
        tiers
            .uplinks(device)
            .forEach(cable -> byParent.merge(cable.peerOf(device), 1, Integer::sum));
        uplinks.put(device, byParent);
      }
      for (List<String> siblings : siblings(network, uplinks)) {
        compare(network, siblings, uplinks, found);
      }
    }
    return new All(List.copyOf(found));
  }

  /** A leaf with no uplink at all is a sibling of the other leaves that its hosts have. */
  private static Collection<List<String>> siblings(
      Network network, Map<String, Map<String, Integer>> uplinks) {
    UnionFind<String> joined = new UnionFind<>(new HashSet<>(network.switches()));
    uplinks.forEach(
        (device, parents) -> parents.keySet().forEach(parent -> joined.union(device, parent)));
    for (HostGroup group :
        uplinks.containsValue(Map.of()) ? HostGroup.of(network) : List.<HostGroup>of()) {
      for (String leaf : group.switches()) {
        if (uplinks.containsKey(leaf) && network.tiers().neighboursOf(leaf).isEmpty()) {
          group.switches().stream()
              .filter(other -> !uplinks.getOrDefault(other, Map.of()).isEmpty())
              .findFirst()
              .ifPresent(other -> joined.union(leaf, other));
        }
      }
    }
    return uplinks.keySet().stream()
        .collect(Collectors.groupingBy(joined::find, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static void compare(
      Network network,
      List<String> siblings,
      Map<String, Map<String, Integer>> uplinks,
      List<MissingUplinks> found) {
    Function<String, Map<String, Integer>> of = device -> uplinks.getOrDefault(device, Map.of());
    ToIntFunction<String> count =
        device -> of.apply(device).values().stream().mapToInt(n -> n).sum();
    int usual = usual(siblings.stream().mapToInt(count));
    if (siblings.stream().allMatch(device -> count.applyAsInt(device) >= usual)) {
      return;
    }
    int usualBelow =
        usual(siblings.stream().mapToInt(device -> network.tiers().downlinks(device).size()));
    Map<String, Integer> usualTo = new TreeMap<>(NaturalOrder::compare);
    for (String device : siblings) {
      int has = count.applyAsInt(device);
      int below = network.tiers().downlinks(device).size();
      // A part-filled leaf is often given only the uplinks that its hosts need.
      boolean inProportion =
          below < usualBelow
              && (long) has * usualBelow >= (long) usual * below
              && has * 4 <= usual * 3;
      if (has >= usual || inProportion) {
        continue;
      }
      if (usualTo.isEmpty()) {
        siblings.forEach(sibling -> of.apply(sibling).keySet().forEach(up -> usualTo.put(up, 0)));
        usualTo.replaceAll(
            (parent, _) ->
                usual(siblings.stream().map(of).mapToInt(to -> to.getOrDefault(parent, 0))));
      }
      Map<String, Shortfall> shortTo = new LinkedHashMap<>();
      usualTo.forEach(
          (parent, cables) -> {
            int own = of.apply(device).getOrDefault(parent, 0);
            if (own < cables) {
              shortTo.put(parent, new Shortfall(own, cables));
            }
          });
      found.add(new MissingUplinks(device, has, usual, Collections.unmodifiableMap(shortTo)));
    }
  }

  /** The highest count that at least half have, exactly; 0 if there is none. */
  private static int usual(IntStream counts) {
    Map<Integer, Integer> times = new HashMap<>();
    counts.forEach(count -> times.merge(count, 1, Integer::sum));
    int all = times.values().stream().mapToInt(n -> n).sum();
    return times.entrySet().stream()
        .filter(entry -> entry.getValue() * 2 >= all)
        .mapToInt(Map.Entry::getKey)
        .max()
        .orElse(0);
  }
}
