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
 * Ranks the switches of one plane upward from its leaves, keeping only those that add reach. A link
 * always points at a lower rank, so there is never a cycle.
 */
final class PlaneRanking {
  /** Slurm resolves 21 levels, and each rank can take two. */
  private static final int HIGHEST_LEVEL = 18;

  private final SwitchLinks links;
  private final UniqueSwitchNames names;
  private final Function<String, List<String>> members;

  /** By real switch, the branch that stands for it, for those ranked so far. */
  private final Map<String, TreeBranch> standing = new HashMap<>();

  /** By their children, since parallel planes ask for the same ones. */
  private final Map<Set<TreeBranch>, TreeBranch> madeUp = new HashMap<>();

  PlaneRanking(SwitchLinks links, UniqueSwitchNames names, Function<String, List<String>> members) {
    this.links = links;
    this.names = names;
    this.members = members;
  }

  /** The one switch above all these leaves, which are keyed by their vertices. */
  TreeBranch rootOver(Map<String, TreeBranch> leaves) {
    List<TreeBranch> all = new ArrayList<>();
    Map<String, TreeBranch> rank = leaves;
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
  private List<TreeBranch> joinCabledPeers(Set<String> rank) {
    List<TreeBranch> parents = new ArrayList<>();
    for (Set<String> peers : links.connectedSets(rank)) {
      if (peers.size() > 1) {
        List<TreeBranch> groups =
            DragonflyGroups.of(links, peers).stream()
                .map(group -> over(branches(group.stream()), "group"))
                .toList();
        TreeBranch parent = over(groups, "top");
        peers.forEach(peer -> standing.put(peer, parent));
        parents.add(parent);
      }
    }
    return parents;
  }

  private Map<String, TreeBranch> above(Set<String> rank) {
    Map<String, TreeBranch> next = new TreeMap<>(NaturalOrder::compare);
    List<TreeBranch> kept = new ArrayList<>();
    // A rank is in natural order, and so then are the children of each.
    Map<String, List<TreeBranch>> below = new HashMap<>();
    for (String lower : rank) {
      TreeBranch branch = Objects.requireNonNull(standing.get(lower));
      for (String name : links.of(lower)) {
        if (!standing.containsKey(name)) {
          below.computeIfAbsent(name, _ -> new ArrayList<>()).add(branch);
        }
      }
    }
    List<TreeBranch> candidates =
        below.entrySet().stream()
            .map(
                each ->
                    TreeBranch.parent(each.getKey(), members.apply(each.getKey()), each.getValue()))
            .filter(branch -> branch.level() <= HIGHEST_LEVEL)
            .sorted(
                Comparator.<TreeBranch>comparingInt(branch -> -branch.reach.cardinality())
                    .thenComparing(branch -> branch.name, NaturalOrder::compare))
            .toList();
    for (TreeBranch candidate : candidates) {
      next.put(
          candidate.name, childWithAllReach(candidate).orElseGet(() -> mergeInto(kept, candidate)));
    }
    return next;
  }

  private static Optional<TreeBranch> childWithAllReach(TreeBranch parent) {
    return parent.children.stream().filter(child -> child.reach.equals(parent.reach)).findFirst();
  }

  /** A switch that reaches nothing more than another of its rank becomes part of that one. */
  private static TreeBranch mergeInto(List<TreeBranch> kept, TreeBranch candidate) {
    for (TreeBranch other : kept) {
      if (other.covers(candidate)) {
        other.members.addAll(candidate.members);
        candidate.children.forEach(other::adopt);
        return other;
      }
    }
    kept.add(candidate);
    return candidate;
  }

  private TreeBranch over(List<TreeBranch> children, String role) {
    List<TreeBranch> needed = withoutCovered(children);
    if (needed.size() == 1) {
      return needed.getFirst();
    }
    String first =
        needed.stream().map(child -> child.name).min(NaturalOrder::compare).orElseThrow();
    return madeUp.computeIfAbsent(
        Set.copyOf(needed),
        _ ->
            TreeBranch.parent(
                names.claim(UniqueSwitchNames.clean(first) + "-" + role), List.of(), needed));
  }

  private static List<TreeBranch> withoutCovered(List<TreeBranch> branches) {
    List<TreeBranch> kept = new ArrayList<>();
    BitSet reached = new BitSet();
    for (TreeBranch branch :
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

  private List<TreeBranch> branches(Stream<String> switches) {
    return switches
        .sorted(NaturalOrder::compare)
        .map(name -> Objects.requireNonNull(standing.get(name)))
        .distinct()
        .toList();
  }
}
