package dev.slurmloom.discovery.tree;

import dev.slurmloom.discovery.plan.UniqueNames;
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
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.graph.DefaultEdge;

/**
 * Ranks the switches of one fabric upward from its leaves, keeping only those that add reach. A
 * link always points at a lower rank, so there is never a cycle.
 */
final class Tiers {
  /** Slurm resolves 21 levels, and each rank can take two. */
  private static final int HIGHEST_LEVEL = 18;

  private final Graph<String, DefaultEdge> graph;
  private final UniqueNames names;
  private final Function<String, List<String>> members;

  /** What stands for each switch ranked so far. */
  private final Map<String, Branch> standing = new HashMap<>();

  /** By their children, since parallel planes ask for the same ones. */
  private final Map<Set<Branch>, Branch> madeUp = new HashMap<>();

  Tiers(
      Graph<String, DefaultEdge> graph, UniqueNames names, Function<String, List<String>> members) {
    this.graph = graph;
    this.names = names;
    this.members = members;
  }

  /** The one switch above all these leaves, which are keyed by their vertices. */
  Branch rootOver(Map<String, Branch> leaves) {
    List<Branch> all = new ArrayList<>();
    Map<String, Branch> rank = leaves;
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
  private List<Branch> joinCabledPeers(Set<String> rank) {
    List<Branch> parents = new ArrayList<>();
    for (Set<String> peers :
        new ConnectivityInspector<>(new AsSubgraph<>(graph, rank)).connectedSets()) {
      if (peers.size() > 1) {
        List<Branch> groups =
            MeshGroups.of(graph, peers).stream()
                .map(group -> over(branches(group.stream()), "group"))
                .toList();
        Branch parent = over(groups, "top");
        peers.forEach(peer -> standing.put(peer, parent));
        parents.add(parent);
      }
    }
    return parents;
  }

  private Map<String, Branch> above(Set<String> rank) {
    Map<String, Branch> next = new TreeMap<>(NaturalOrder::compare);
    List<Branch> kept = new ArrayList<>();
    List<Branch> candidates =
        rank.stream()
            .flatMap(lower -> Graphs.neighborListOf(graph, lower).stream())
            .filter(name -> !standing.containsKey(name))
            .distinct()
            .map(
                name ->
                    Branch.parent(
                        name,
                        members.apply(name),
                        branches(
                            Graphs.neighborListOf(graph, name).stream().filter(rank::contains))))
            .filter(branch -> branch.level() <= HIGHEST_LEVEL)
            .sorted(
                Comparator.<Branch>comparingInt(branch -> -branch.reach.cardinality())
                    .thenComparing(branch -> branch.name, NaturalOrder::compare))
            .toList();
    for (Branch candidate : candidates) {
      next.put(
          candidate.name, childWithAllReach(candidate).orElseGet(() -> mergeInto(kept, candidate)));
    }
    return next;
  }

  private static Optional<Branch> childWithAllReach(Branch parent) {
    return parent.children.stream().filter(child -> child.reach.equals(parent.reach)).findFirst();
  }

  /** A switch that reaches nothing more than another of its rank becomes part of that one. */
  private static Branch mergeInto(List<Branch> kept, Branch candidate) {
    for (Branch other : kept) {
      if (other.covers(candidate)) {
        other.members.addAll(candidate.members);
        candidate.children.forEach(other::adopt);
        return other;
      }
    }
    kept.add(candidate);
    return candidate;
  }

  private Branch over(List<Branch> children, String role) {
    List<Branch> needed = withoutCovered(children);
    if (needed.size() == 1) {
      return needed.getFirst();
    }
    String first =
        needed.stream().map(child -> child.name).min(NaturalOrder::compare).orElseThrow();
    return madeUp.computeIfAbsent(
        Set.copyOf(needed),
        _ -> Branch.parent(names.claim(UniqueNames.clean(first) + "-" + role), List.of(), needed));
  }

  private static List<Branch> withoutCovered(List<Branch> branches) {
    List<Branch> kept = new ArrayList<>();
    BitSet reached = new BitSet();
    for (Branch branch :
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

  private List<Branch> branches(Stream<String> switches) {
    return switches
        .sorted(NaturalOrder::compare)
        .map(name -> Objects.requireNonNull(standing.get(name)))
        .distinct()
        .toList();
  }
}
