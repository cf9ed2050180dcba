package dev.slurmloom.network.tree;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Merges the leaves that serve the same nodes, and gives every node exactly one home among them.
 */
public final class LeafGroups {
  /** Shared nodes over all nodes of two leaves, from which they count as nearly equal. */
  private static final double NEARLY_EQUAL = 2.0 / 3;

  /** The share of a leaf's nodes that must have smaller leaves too, for it to be a storage rail. */
  private static final double RAIL_SHARE = 0.75;

  private final Map<String, List<SwitchCable>> cablesOfNode = new LinkedHashMap<>();
  private final Map<String, LeafGroup> groupOfSwitch = new HashMap<>();
  private final List<LeafGroup> groups = new ArrayList<>();
  private final Map<String, List<String>> residents = new HashMap<>();
  private final Map<String, LeafGroup> homes = new HashMap<>();
  private final NetworkPlanes planes;

  /** A node's home is where it has most bandwidth; on a tie, a small leaf of a large plane. */
  public LeafGroups(List<SwitchCable> links, NetworkPlanes planes) {
    this.planes = planes;
    Map<String, Set<String>> nodesOfSwitch = new HashMap<>();
    Map<String, List<SwitchCable>> unordered = new LinkedHashMap<>();
    for (SwitchCable link : links) {
      unordered.computeIfAbsent(link.peer(), _ -> new ArrayList<>()).add(link);
      nodesOfSwitch.computeIfAbsent(link.switchName(), _ -> new HashSet<>()).add(link.peer());
    }
    unordered.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(NaturalOrder::compare))
        .forEachOrdered(node -> cablesOfNode.put(node.getKey(), node.getValue()));
    merge(nodesOfSwitch, planes.mayMerge());
    Set<String> spanning =
        groups.stream()
            .filter(this::spansSmallerLeaves)
            .map(LeafGroup::name)
            .collect(Collectors.toSet());
    cablesOfNode.forEach(
        (node, own) -> {
          LeafGroup first = groupOf(own.getFirst());
          LeafGroup home = isOnlyOn(first, own) ? first : bestOf(own, spanning);
          homes.put(node, home);
          residents.computeIfAbsent(home.name(), _ -> new ArrayList<>()).add(node);
        });
  }

  private boolean isOnlyOn(LeafGroup group, List<SwitchCable> own) {
    for (SwitchCable link : own) {
      if (!groupOf(link).name().equals(group.name())) {
        return false;
      }
    }
    return true;
  }

  private LeafGroup bestOf(List<SwitchCable> own, Set<String> spanning) {
    Map<String, Double> bandwidth =
        own.stream()
            .collect(
                Collectors.toMap(
                    link -> groupOf(link).name(), link -> weight(link, spanning), Double::sum));
    return own.stream()
        .map(this::groupOf)
        .min(
            Comparator.<LeafGroup>comparingDouble(
                    group -> -bandwidth.getOrDefault(group.name(), 0.0))
                .thenComparing(group -> spanning.contains(group.name()))
                .thenComparingInt(group -> -planes.size(group.name()))
                .thenComparingInt(group -> group.cabled().size())
                .thenComparing(LeafGroup::name, NaturalOrder::compare))
        .orElseThrow();
  }

  /**
   * The largest leaf that is left starts a group, and others join only if they are like that one.
   * Otherwise a chain of nearly equal leaves would become one.
   */
  private void merge(Map<String, Set<String>> nodesOfSwitch, BiPredicate<String, String> mayMerge) {
    Set<String> merged = new HashSet<>();
    List<Map.Entry<String, Set<String>>> seeds = new ArrayList<>(nodesOfSwitch.entrySet());
    seeds.sort(Map.Entry.comparingByKey(NaturalOrder::compare));
    seeds.sort(Comparator.comparingInt(seed -> -seed.getValue().size()));
    for (Map.Entry<String, Set<String>> seed : seeds) {
      if (merged.contains(seed.getKey())) {
        continue;
      }
      Map<String, Set<String>> near = new HashMap<>();
      for (String node : seed.getValue()) {
        cablesOf(node)
            .forEach(
                link -> near.computeIfAbsent(link.switchName(), _ -> new HashSet<>()).add(node));
      }
      Map<String, Integer> shared = new TreeMap<>();
      near.forEach((other, nodes) -> shared.put(other, nodes.size()));
      List<String> members = new ArrayList<>();
      Set<String> cabled = new HashSet<>();
      shared.forEach(
          (other, count) -> {
            Set<String> theirs = nodesOfSwitch.getOrDefault(other, Set.of());
            boolean oneCableOut = count == theirs.size() && count + 1 == seed.getValue().size();
            if ((oneCableOut
                    || count >= NEARLY_EQUAL * (seed.getValue().size() + theirs.size() - count))
                && mayMerge.test(seed.getKey(), other)
                && members.stream().allMatch(member -> mayMerge.test(member, other))
                && merged.add(other)) {
              members.add(other);
              cabled.addAll(theirs);
            }
          });
      members.sort(NaturalOrder::compare);
      LeafGroup group = new LeafGroup(members, cabled);
      members.forEach(member -> groupOfSwitch.put(member, group));
      groups.add(group);
    }
    groups.sort(Comparator.comparing(LeafGroup::name, NaturalOrder::compare));
  }

  /** A switch or a pair that spans many leaves is a storage network, even if it is the faster. */
  private double weight(SwitchCable link, Set<String> spanning) {
    LeafGroup group = groupOf(link);
    boolean likeStorage = spanning.contains(group.name()) && group.switches().size() <= 2;
    return Math.max(link.gbps(), 1) / (likeStorage ? 8 : 1);
  }

  private boolean spansSmallerLeaves(LeafGroup group) {
    return !group.cabled().stream().allMatch(node -> isOnlyOn(group, cablesOf(node)))
        && coversSeveral(
            group,
            node ->
                cablesOf(node).stream()
                    .map(this::groupOf)
                    .filter(other -> other.cabled().size() < group.cabled().size())
                    .findFirst());
  }

  /** Whether most of a group's nodes belong elsewhere, and not all in one place. */
  private static boolean coversSeveral(
      LeafGroup group, Function<String, Optional<LeafGroup>> elsewhere) {
    List<String> others =
        group.cabled().stream()
            .flatMap(node -> elsewhere.apply(node).stream())
            .map(LeafGroup::name)
            .toList();
    return others.size() >= RAIL_SHARE * group.cabled().size() && new HashSet<>(others).size() > 1;
  }

  /** It cuts across several leaves, or most of its nodes are at home on another plane. */
  public boolean isStorageRail(LeafGroup group) {
    long visitors =
        group.cabled().stream()
            .filter(
                node ->
                    home(node).switches().stream()
                        .noneMatch(name -> planes.connects(name, group.name())))
            .count();
    return 2 * visitors > group.cabled().size()
        || coversSeveral(
            group,
            node -> Optional.of(home(node)).filter(home -> !home.name().equals(group.name())));
  }

  public List<LeafGroup> all() {
    return groups;
  }

  /** The nodes whose home this is. */
  public List<String> residents(LeafGroup group) {
    return residents.getOrDefault(group.name(), List.of());
  }

  /** The name of a switch's group, or its own if it has no nodes. */
  public String groupName(String switchName) {
    LeafGroup group = groupOfSwitch.get(switchName);
    return group == null ? switchName : group.name();
  }

  /** By node, in natural order. */
  public Map<String, List<SwitchCable>> cablesOfNodes() {
    return cablesOfNode;
  }

  public Map<String, String> leafOfNode() {
    return homes.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().name()));
  }

  public LeafGroup home(String node) {
    return Objects.requireNonNull(homes.get(node));
  }

  private LeafGroup groupOf(SwitchCable link) {
    return Objects.requireNonNull(groupOfSwitch.get(link.switchName()));
  }

  private List<SwitchCable> cablesOf(String node) {
    return cablesOfNode.getOrDefault(node, List.of());
  }
}
