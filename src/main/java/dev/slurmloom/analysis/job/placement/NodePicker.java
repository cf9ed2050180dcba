package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.FeatureConstraint;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses nodes within a region: light ones first, then the smallest run of neighbours that is
 * enough. Each node is filled before the next, except for what the remaining ones must be left.
 */
final class NodePicker {
  @SuppressWarnings("ArrayRecordComponent") // never compared or shared
  private record Run(int[] nodes, long weight, long cpus, long size) {}

  private final JobNeeds job;
  private final NodeCapacities inventory;
  private final UsableNodes offers;
  private final int @Nullable [] unitOf;
  private final SortedMap<Integer, Integer> taken = new TreeMap<>();
  private int wanted;
  private int most;
  private long cpusLeft;

  /**
   * Neighbours are the nodes of one leaf or block, given for each node; without that, consecutive
   * nodes.
   */
  NodePicker(JobNeeds job, NodeCapacities inventory, UsableNodes offers, int @Nullable [] unitOf) {
    this.job = job;
    this.inventory = inventory;
    this.offers = offers;
    this.unitOf = unitOf;
  }

  /**
   * The CPUs set aside on each chosen node; empty if the region cannot hold the job on so many
   * nodes.
   */
  Optional<SortedMap<Integer, Integer>> pick(NodeSet region, int wantedNodes, int maxNodes) {
    NodeSet usable = region.intersect(offers.usable());
    NodeSet required = withQuotas(usable);
    if (required == null || !usable.containsAll(required) || required.size() > maxNodes) {
      return Optional.empty();
    }
    this.wanted = wantedNodes;
    this.most = maxNodes;
    int[] smallestFirst =
        usable.minus(required).stream()
            .boxed()
            .sorted(Comparator.comparingInt(offers::cpus))
            .mapToInt(node -> node)
            .toArray();
    int droppable = Math.min(smallestFirst.length, usable.size() - job.minNodes);
    // Small nodes can use up the node count before the CPUs are found, so they are left out until
    // it works.
    for (int dropped = 0;
        dropped <= droppable;
        dropped += Math.max(1, (droppable - dropped) / 32)) {
      if (fill(
          required, NodeSet.of(Arrays.copyOfRange(smallestFirst, dropped, smallestFirst.length)))) {
        return Optional.of(new TreeMap<>(taken));
      }
    }
    return Optional.empty();
  }

  private @Nullable NodeSet withQuotas(NodeSet usable) {
    NodeSet required = job.submission.required();
    for (FeatureConstraint.Quota quota : job.submission.constraint().quotas()) {
      int missing = Math.max(0, quota.count() - quota.nodes().countShared(required));
      NodeSet free = quota.nodes().intersect(usable).minus(required);
      if (free.size() < missing) {
        return null;
      }
      required = required.union(NodeSet.of(free.stream().limit(missing).toArray()));
    }
    return required;
  }

  private boolean fill(NodeSet required, NodeSet optional) {
    taken.clear();
    cpusLeft = job.cpus;
    required.stream().forEach(this::take);
    List<Run> runs = runs(optional);
    while (!runs.isEmpty() && wantsMore()) {
      takeFrom(runs.remove(bestOf(runs)));
    }
    return cpusLeft <= 0 && taken.size() >= job.minNodes;
  }

  private boolean wantsMore() {
    return taken.size() < most && (cpusLeft > 0 || taken.size() < wanted);
  }

  /** Lightest first, and among those the largest. */
  private List<Run> runs(NodeSet nodes) {
    int[] units = unitOf;
    int[] all =
        units == null
            ? nodes.toArray()
            : nodes.stream()
                .boxed()
                .sorted(
                    Comparator.comparingInt((Integer node) -> units[node])
                        .thenComparingLong(inventory::weight))
                .mapToInt(node -> node)
                .toArray();
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= all.length; end++) {
      if (end == all.length || !areNeighbours(all[end - 1], all[end])) {
        int[] run = Arrays.copyOfRange(all, start, end);
        long cpus = Arrays.stream(run).mapToLong(offers::cpus).sum();
        runs.add(new Run(run, inventory.weight(run[0]), cpus, units == null ? cpus : run.length));
        start = end;
      }
    }
    runs.sort(Comparator.comparingLong(Run::weight).thenComparingLong(run -> -run.size));
    return runs;
  }

  private boolean areNeighbours(int node, int next) {
    return inventory.weight(node) == inventory.weight(next)
        && (unitOf == null ? next == node + 1 : unitOf[node] == unitOf[next]);
  }

  private int bestOf(List<Run> runs) {
    int best = -1;
    int nodesLeft = job.minNodes - taken.size();
    long least = unitOf == null ? Math.max(cpusLeft, nodesLeft) : nodesLeft;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      if (run.weight != runs.getFirst().weight || run.size < least) {
        break;
      }
      if (run.nodes.length >= nodesLeft
          && (run.cpus >= cpusLeft
              || (unitOf != null && !job.release.has(Behaviour.LEAF_CHOSEN_BY_CPUS)))
          && (best < 0 || run.size < runs.get(best).size)) {
        best = i;
      }
    }
    return Math.max(0, best);
  }

  private void takeFrom(Run run) {
    Optional<Integer> alone =
        unitOf != null || wanted - taken.size() > 1
            ? Optional.empty()
            : Arrays.stream(run.nodes)
                .filter(node -> offers.cpus(node) >= cpusLeft)
                .boxed()
                .min(Comparator.comparingInt(offers::cpus));
    for (int node : alone.map(one -> new int[] {one}).orElse(run.nodes)) {
      boolean lastButTooSmall = taken.size() == most - 1 && offers.cpus(node) < cpusLeft;
      if (wantsMore() && !lastButTooSmall) {
        take(node);
      }
    }
  }

  private void take(int node) {
    int cpus = offers.cpus(node);
    if (!job.wholeNodes) {
      AllocationUnit least =
          job.select.unit() == AllocationUnit.SOCKET
              ? AllocationUnit.SOCKET
              : job.select.oneTaskPerCore() ? AllocationUnit.CPU : AllocationUnit.CORE;
      long forOthers =
          (long) Math.max(0, job.minNodes - taken.size() - 1)
              * inventory.capacity(node).cpusPer(least);
      long spare = cpusLeft + Math.max(0, (long) job.gpuCpus * wanted - job.cpus) - forOthers;
      cpus = cpus > spare ? (int) Math.max(spare, job.leastCpus()) : cpus;
    }
    taken.put(node, cpus);
    cpusLeft -= cpus;
  }
}
