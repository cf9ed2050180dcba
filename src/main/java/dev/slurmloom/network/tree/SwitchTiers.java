package dev.slurmloom.network.tree;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Ranks the switches of one fabric upward from its leaves, keeping only those that add reach. A
 * link always points at a lower rank, so there is never a cycle.
 */
final class SwitchTiers {
  /** Slurm resolves 21 levels, and each rank can take two. */
  private static final int HIGHEST_LEVEL = 18;

  private final SwitchLinks links;
  private final UniqueSwitchNames names;
  private final Function<String, List<String>> members;

  /** What stands for each switch ranked so far. */
  private final Map<String, TreeSwitch> standing = new HashMap<>();

  /** By their children, since parallel planes ask for the same ones. */
  private final Map<Set<TreeSwitch>, TreeSwitch> madeUp = new HashMap<>();

  SwitchTiers(SwitchLinks links, UniqueSwitchNames names, Function<String, List<String>> members) {
    this.links = links;
    this.names = names;
    this.members = members;
  }

  /** The one switch above all these leaves, which are keyed by their vertices. */
  TreeSwitch rootOver(Map<String, TreeSwitch> leaves) {
    List<TreeSwitch> all = new ArrayList<>();
    Map<String, TreeSwitch> rank = leaves;
    while (!rank.isEmpty()) {
      all.addAll(rank.values());
      standing.putAll(rank);
      all.addAll(joinCabledPeers(rank.keySet()));
      rank = above(rank.keySet());
    }
    return over(withoutCovered(all.reversed()), "top");
  }

  /**
   * Switches of one rank that are cabled together go under a made-up parent, which stands for them.
   */
  private List<TreeSwitch> joinCabledPeers(Set<String> rank) {
    List<TreeSwitch> parents = new ArrayList<>();
    for (Set<String> peers : links.connectedSets(rank)) {
      if (peers.size() > 1) {
        List<TreeSwitch> groups =
            DragonflyGroups.of(links, peers).stream()
                .map(group -> over(branches(group.stream()), "group"))
                .toList();
        TreeSwitch parent = over(groups, "top");
        peers.forEach(peer -> standing.put(peer, parent));
        parents.add(parent);
      }
    }
    return parents;
  }

  private Map<String, TreeSwitch> above(Set<String> rank) {
    Map<String, TreeSwitch> next = new TreeMap<>(NaturalOrder::compare);
    List<TreeSwitch> kept = new ArrayList<>();
    // A rank is in natural order, and so then are the children of each.
    Map<String, List<TreeSwitch>> below = new HashMap<>();
    for (String lower : rank) {
      TreeSwitch branch = Objects.requireNonNull(standing.get(lower));
      for (String name : links.of(lower)) {
        if (!standing.containsKey(name)) {
          below.computeIfAbsent(name, _ -> new ArrayList<>()).add(branch);
        }
      }
    }
    List<TreeSwitch> candidates =
        below.entrySet().stream()
            .map(
                each ->
                    TreeSwitch.parent(each.getKey(), members.apply(each.getKey()), each.getValue()))
            .filter(branch -> branch.level() <= HIGHEST_LEVEL)
            .sorted(
                Comparator.<TreeSwitch>comparingInt(branch -> -branch.reach.cardinality())
                    .thenComparing(branch -> branch.name, NaturalOrder::compare))
            .toList();
    for (TreeSwitch candidate : candidates) {
      next.put(
          candidate.name, childWithAllReach(candidate).orElseGet(() -> mergeInto(kept, candidate)));
    }
    return next;
  }

  private static Optional<TreeSwitch> childWithAllReach(TreeSwitch parent) {
    return parent.children.stream().filter(child -> child.reach.equals(parent.reach)).findFirst();
  }

  /** A switch that reaches nothing more than another of its rank becomes part of that one. */
  private static TreeSwitch mergeInto(List<TreeSwitch> kept, TreeSwitch candidate) {
    for (TreeSwitch other : kept) {
      if (other.covers(candidate)) {
        other.members.addAll(candidate.members);
        candidate.children.forEach(other::adopt);
        return other;
      }
    }
    kept.add(candidate);
    return candidate;
  }

  private TreeSwitch over(List<TreeSwitch> children, String role) {
    List<TreeSwitch> needed = withoutCovered(children);
    if (needed.size() == 1) {
      return needed.getFirst();
    }
    String first =
        needed.stream().map(child -> child.name).min(NaturalOrder::compare).orElseThrow();
    return madeUp.computeIfAbsent(
        Set.copyOf(needed),
        _ ->
            TreeSwitch.parent(
                names.claim(UniqueSwitchNames.clean(first) + "-" + role), List.of(), needed));
  }

  private static List<TreeSwitch> withoutCovered(List<TreeSwitch> branches) {
    List<TreeSwitch> kept = new ArrayList<>();
    BitSet reached = new BitSet();
    for (TreeSwitch branch :
        branches.stream()
            .distinct()
            .sorted(Comparator.comparingInt(each -> -each.reach.cardinality()))
            .toList()) {
      if (!reached.intersects(branch.reach)
          || kept.stream().noneMatch(other -> other.covers(branch))) {
        kept.add(branch);
        reached.or(branch.reach);
      }
    }
    return kept;
  }

  private List<TreeSwitch> branches(Stream<String> switches) {
    return switches
        .sorted(NaturalOrder::compare)
        .map(name -> Objects.requireNonNull(standing.get(name)))
        .distinct()
        .toList();
  }
}
