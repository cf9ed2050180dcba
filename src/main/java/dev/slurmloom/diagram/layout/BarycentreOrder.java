package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Orders two layers for few crossings: each item goes to the mean position of its neighbours. */
final class BarycentreOrder {
  private static final int SWEEPS = 4;

  /** A layer this densely linked crosses whatever the order, so file order reads better. */
  private static final double DENSE = 0.75;

  record Order<U, L>(List<U> upper, List<L> lower) {}

  private BarycentreOrder() {}

  static <U, L> Order<U, L> order(
      List<U> upper, List<L> lower, Function<U, ? extends Collection<L>> below) {
    long links = upper.stream().mapToLong(item -> below.apply(item).size()).sum();
    if (upper.size() == 1 || (upper.size() > 2 && links > DENSE * upper.size() * lower.size())) {
      return new Order<>(upper, lower);
    }
    Map<L, List<U>> above = new HashMap<>();
    for (U item : upper) {
      below
          .apply(item)
          .forEach(low -> above.computeIfAbsent(low, _ -> new ArrayList<>()).add(item));
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      upper = sorted(upper, lower, below);
      lower = sorted(lower, upper, item -> above.getOrDefault(item, List.of()));
    }
    return new Order<>(upper, lower);
  }

  private static <A, B> List<A> sorted(
      List<A> items, List<B> fixed, Function<A, ? extends Collection<B>> neighbours) {
    Map<B, Integer> positions = new HashMap<>();
    fixed.forEach(item -> positions.put(item, positions.size()));
    Map<A, Double> centres = new HashMap<>();
    for (A item : items) {
      centres.put(
          item,
          neighbours.apply(item).stream()
              .mapToInt(neighbour -> positions.getOrDefault(neighbour, 0))
              .average()
              .orElse(0));
    }
    return items.stream()
        .sorted(Comparator.comparingDouble(item -> centres.getOrDefault(item, 0.0)))
        .toList();
  }
}
