package dev.slurmloom.cluster.topology;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Rings, each with its nodes in ring order. */
public final class Rings extends Topology {
  public static final int MAX_SIZE = 16;

  private final Map<String, List<Integer>> orders;

  public Rings(Parts parts, Map<String, List<Integer>> orders) {
    super(parts);
    this.orders = Map.copyOf(orders);
  }

  /** An unknown name leaves no gap. */
  @Override
  public List<Integer> order(String ring) {
    return Collections.unmodifiableList(orders.getOrDefault(ring, List.of()));
  }
}
