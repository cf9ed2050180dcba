package dev.slurmloom.analysis.cabling;

import dev.slurmloom.network.Network;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jgrapht.alg.util.UnionFind;

/**
 * Which hosts still reach the rest while some switches or links are out. A failure breaks the
 * switches into connected pieces, and "the rest" is the piece with most hosts.
 */
final class HostReach {
  /** Hosts that had the same switches, and still have the same. */
  record Attached(List<String> hosts, Collection<String> had, Collection<String> have) {}

  private final Network network;
  private final UnionFind<String> whole;

  private HostReach(Network network) {
    this.network = network;
    this.whole = pieces((_, _) -> true);
  }

  static HostReach of(Network network) {
    return network.derived(HostReach.class, HostReach::new);
  }

  /** Takes every host of the network, and whether two cabled switches still reach each other. */
  synchronized List<String> cutOff(List<Attached> groups, BiPredicate<String, String> linked) {
    UnionFind<String> left = pieces(linked);
    IdentityHashMap<Attached, Set<String>> piecesOf = new IdentityHashMap<>();
    Map<String, List<Attached>> onPiece = new LinkedHashMap<>();
    Map<String, Integer> hostCount = new LinkedHashMap<>();
    for (Attached group : groups) {
      Set<String> own = group.have().stream().map(left::find).collect(Collectors.toSet());
      piecesOf.put(group, own);
      for (String piece : own) {
        onPiece.computeIfAbsent(piece, _ -> new ArrayList<>()).add(group);
        hostCount.merge(piece, group.hosts().size(), Integer::sum);
      }
    }
    Comparator<String> bySize = Comparator.comparingInt(piece -> hostCount.getOrDefault(piece, 0));
    Map<String, String> fullest = new HashMap<>();
    for (String piece : hostCount.keySet()) {
      fullest.merge(whole.find(piece), piece, BinaryOperator.maxBy(bySize));
    }
    List<String> cutOff = new ArrayList<>();
    for (Attached group : groups) {
      Set<String> own = Objects.requireNonNull(piecesOf.get(group));
      Predicate<String> reachesAllOf =
          rest ->
              own.contains(rest)
                  || onPiece.getOrDefault(rest, List.of()).stream()
                      .noneMatch(
                          other ->
                              Collections.disjoint(own, piecesOf.getOrDefault(other, Set.of())));
      boolean reachesRest =
          group.had().stream()
              .map(device -> fullest.get(whole.find(device)))
              .filter(Objects::nonNull)
              .max(bySize)
              .filter(reachesAllOf)
              .isPresent();
      if (!reachesRest && !group.had().isEmpty()) {
        cutOff.addAll(group.hosts());
      }
    }
    return cutOff;
  }

  private UnionFind<String> pieces(BiPredicate<String, String> linked) {
    UnionFind<String> pieces = new UnionFind<>(new LinkedHashSet<>(network.switches()));
    for (String device : network.switches()) {
      for (String peer : network.tiers().neighboursOf(device)) {
        if (device.compareTo(peer) < 0 && linked.test(device, peer)) {
          pieces.union(device, peer);
        }
      }
    }
    return pieces;
  }
}
