package dev.slurmloom.diagram.cabling;

import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Network;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cables between two rows, and what can truly be said of them all.
 *
 * @param captions from the fullest to the shortest
 * @param pairs the cables between each two devices
 * @param planes how many full meshes lie side by side: 1 for each to each, and 0 if it is irregular
 */
record CableMesh(List<String> captions, Map<Pair, List<Cable>> pairs, int planes) {
  static final CableMesh NONE = new CableMesh(List.of(), Map.of(), 0);

  record Pair(String lower, String upper) {}

  /** From some switches to the tier above them. */
  static CableMesh between(Network network, List<String> lower, List<String> upper) {
    Map<Pair, List<Cable>> pairs = pairs(network, lower, Set.copyOf(upper));
    if (pairs.isEmpty()) {
      return NONE;
    }
    Map<String, Set<String>> above = new HashMap<>();
    pairs
        .keySet()
        .forEach(
            pair -> above.computeIfAbsent(pair.lower(), _ -> new HashSet<>()).add(pair.upper()));
    Set<Set<String>> reached = new HashSet<>(above.values());
    boolean apart =
        above.size() == lower.size()
            && reached.stream().mapToInt(Set::size).sum() == upper.size()
            && reached.stream().flatMap(Set::stream).distinct().count() == upper.size();
    long all = (long) lower.size() * upper.size();
    long lacking = all - pairs.size();
    String ratio = Captions.ratio(network, lower);
    List<String> captions;
    if (apart || lacking * 10 <= all) {
      String pattern =
          !apart
              ? "each to each but for " + Words.count(lacking, "pair")
              : reached.size() > 1
                  ? reached.size() + " planes, each to each"
                  : all > 1 ? "each to each" : "";
      String each = Captions.each(pairs.values());
      String odd = Captions.odd(pairs.values());
      captions =
          List.of(
              Captions.joined(pattern, each, ratio, odd),
              Captions.joined(pattern, each, ratio),
              Captions.joined(pattern, ratio),
              pattern.isEmpty() || lacking == 0 ? Captions.joined(each, ratio) : ratio);
    } else {
      String total = Captions.total(pairs.values());
      String peers =
          Captions.range(
              lower.stream().mapToInt(device -> above.getOrDefault(device, Set.of()).size()));
      captions =
          List.of(
              Captions.joined(total, "each to " + peers + " of " + upper.size(), ratio),
              Captions.joined(total, ratio),
              total);
    }
    return new CableMesh(captions, pairs, apart ? reached.size() : 0);
  }

  /** From the hosts of a unit to its leaves, or to spines if it has none. */
  static CableMesh ofUnit(Network network, List<String> leaves, List<String> hosts) {
    Map<Pair, List<Cable>> pairs =
        pairs(network, hosts, Set.copyOf(leaves.isEmpty() ? network.switches() : leaves));
    if (hosts.isEmpty()) {
      return NONE;
    }
    if (leaves.isEmpty()) {
      return new CableMesh(
          List.of(
              pairs.isEmpty()
                  ? "on no switch"
                  : "on "
                      + Words.hosts(pairs.keySet().stream().map(Pair::upper).distinct().toList()),
              pairs.isEmpty() ? "" : "on spines"),
          pairs,
          0);
    }
    Map<String, Integer> onLeaf = new HashMap<>();
    pairs.forEach((pair, cables) -> onLeaf.merge(pair.upper(), cables.size(), Integer::sum));
    String count =
        Captions.counted(
            Captions.range(leaves.stream().mapToInt(leaf -> onLeaf.getOrDefault(leaf, 0))),
            pairs.values());
    boolean rails =
        leaves.stream()
                .mapToInt(Rails.of(network)::numberOf)
                .filter(rail -> rail > 0)
                .distinct()
                .count()
            == leaves.size();
    return new CableMesh(
        List.of(count + (leaves.size() == 1 ? "" : rails ? " a rail" : " a leaf")),
        pairs,
        pairs.size() == leaves.size() * hosts.size() ? 1 : 0);
  }

  /** Between groups of switches of one tier. */
  static CableMesh across(Network network, List<List<String>> groups, String where) {
    Map<String, Integer> groupOf = new HashMap<>();
    IntStream.range(0, groups.size())
        .forEach(index -> groups.get(index).forEach(device -> groupOf.put(device, index)));
    Map<Pair, List<Cable>> pairs =
        pairs(network, groups.stream().flatMap(List::stream).toList(), groupOf.keySet());
    pairs
        .keySet()
        .removeIf(
            pair -> groupOf.getOrDefault(pair.lower(), 0) >= groupOf.getOrDefault(pair.upper(), 0));
    boolean full = pairs.size() * 2L == groupOf.size() * (groupOf.size() - 1L);
    String count = full ? Captions.each(pairs.values()) : Captions.total(pairs.values());
    return new CableMesh(
        full
            ? List.of(
                Captions.joined("each to each", count, Captions.odd(pairs.values())),
                Captions.joined("each to each", count))
            : List.of(where + count, count),
        pairs,
        full ? 1 : 0);
  }

  Stream<Cable> cables() {
    return pairs.values().stream().flatMap(List::stream);
  }

  /** The value that comes most often; of several, the largest. */
  static <T extends Comparable<T>> Optional<T> commonest(Stream<T> values) {
    return values
        .collect(Collectors.groupingBy(value -> value, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<T, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey);
  }

  /** How many cables nearly all pairs have; 0 if they do not agree. */
  static int usual(Collection<List<Cable>> bundles) {
    int usual = commonest(bundles.stream().<Integer>map(List::size)).orElse(0);
    return bundles.stream().filter(cables -> cables.size() != usual).count() * 5 <= bundles.size()
        ? usual
        : 0;
  }

  private static Map<Pair, List<Cable>> pairs(
      Network network, List<String> lower, Set<String> upper) {
    Map<Pair, List<Cable>> pairs = new LinkedHashMap<>();
    for (String device : lower) {
      for (Cable cable : network.cablesOf(device)) {
        String peer = cable.peerOf(device);
        if (upper.contains(peer)) {
          pairs.computeIfAbsent(new Pair(device, peer), _ -> new ArrayList<>(2)).add(cable);
        }
      }
    }
    return pairs;
  }
}
