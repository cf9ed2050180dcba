package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.FeatureConstraint;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses nodes within a region: those of low Weight first, then the smallest run of neighbours
 * that is enough.
 */
final class NodePicker {
  /** How many nodes to choose, and how many CPUs they must have together. */
  record Goal(int minNodes, int wantedNodes, int maxNodes, long cpus) {}

  /** Neighbours of one weight. Its size is in nodes under a topology, and else in CPUs. */
  @SuppressWarnings("ArrayRecordComponent") // never compared or shared
  private record Run(int[] nodes, long weight, long cpus, long size) {}

  private final JobNeeds job;
  private final NodeCapacities capacities;
  private final UsableNodes usable;
  private final int @Nullable [] unitOf;

  /**
   * Neighbours are the nodes of one leaf or block, given for each node; without that, consecutive
   * nodes.
   */
  NodePicker(JobNeeds job, NodeCapacities capacities, UsableNodes usable, int @Nullable [] unitOf) {
    this.job = job;
    this.capacities = capacities;
    this.usable = usable;
    this.unitOf = unitOf;
  }

  /** What is set aside on each chosen node; empty if the region cannot hold the job so. */
  Optional<SortedMap<Integer, NodeShare>> pick(NodeSet region, int wantedNodes, int maxNodes) {
    NodeSet nodes = region.intersect(usable.nodes());
    NodeSet required = job.submission.required();
    NodeSet forQuotas = NodeSet.EMPTY;
    // Slurm meets each feature's count as if it were a job of its own, with all its GPUs and tasks.
    for (FeatureConstraint.Quota quota : job.submission.constraint().quotas()) {
      SortedMap<Integer, NodeShare> picked =
          pickFor(quota, nodes.intersect(quota.nodes()).minus(forQuotas), maxNodes).orElse(null);
      if (picked == null || (usable.isForStarting() && !holdsAllTasks(picked))) {
        return Optional.empty();
      }
      forQuotas =
          forQuotas.union(NodeSet.of(picked.keySet().stream().mapToInt(node -> node).toArray()));
    }
    required = required.union(forQuotas);
    int least = forQuotas.isEmpty() ? job.minNodes : Math.max(job.minNodes, required.size());
    long cpus = forQuotas.isEmpty() ? job.cpus : Math.max(job.cpus, required.size());
    return pick(nodes, required, new Goal(least, Math.max(least, wantedNodes), maxNodes, cpus));
  }

  /** A job with a choice of sizes gives each count the largest size that can be had. */
  private Optional<SortedMap<Integer, NodeShare>> pickFor(
      FeatureConstraint.Quota quota, NodeSet nodes, int maxNodes) {
    int count = quota.count();
    if (job.size.nodeChoices().isEmpty()) {
      return pick(nodes, NodeSet.EMPTY, new Goal(count, count, maxNodes, count));
    }
    return job.size.nodeChoices().reversed().stream()
        .filter(size -> size >= count && size <= nodes.size())
        .flatMap(size -> pick(nodes, NodeSet.EMPTY, new Goal(size, size, size, count)).stream())
        .findFirst();
  }

  private boolean holdsAllTasks(SortedMap<Integer, NodeShare> picked) {
    return !job.release.has(Behaviour.TASKS_NEVER_OVERCOMMITTED)
        || !job.size.statesTasks()
        || job.tasksPerNode > 0
        || new TaskAllocator(job, capacities).dealsAllTasks(picked);
  }

  private Optional<SortedMap<Integer, NodeShare>> pick(NodeSet nodes, NodeSet required, Goal goal) {
    if (!nodes.containsAll(required) || required.size() > goal.maxNodes) {
      return Optional.empty();
    }
    NodeSet optional = nodes.minus(required);
    Optional<SortedMap<Integer, NodeShare>> picked = fill(required, optional, goal);
    if (picked.isPresent() || !job.search.relaxed()) {
      return picked;
    }
    // Small nodes can use up the node count before the CPUs and GPUs are found, so Slurm leaves
    // them out until it works. Older releases measure a node again by what the job took of it.
    picked = withoutSmallest(required, optional, goal, Comparator.comparingLong(usable::size));
    Comparator<Integer> byGpus =
        job.search.cautious()
            ? Comparator.comparingLong(usable::gpusInSize).thenComparingLong(usable::size)
            : Comparator.comparingLong(node -> usable.share(node).gpus(job));
    return picked.isEmpty()
            && job.countsGresInAll()
            && !job.release.has(Behaviour.RETRY_DROPS_FEWEST_CPUS)
        ? withoutSmallest(required, optional, goal, byGpus)
        : picked;
  }

  private Optional<SortedMap<Integer, NodeShare>> withoutSmallest(
      NodeSet required, NodeSet optional, Goal goal, Comparator<Integer> bySize) {
    int[] smallestFirst = optional.stream().boxed().sorted(bySize).mapToInt(node -> node).toArray();
    int droppable =
        Math.min(smallestFirst.length, required.size() + optional.size() - goal.minNodes);
    Optional<SortedMap<Integer, NodeShare>> picked = Optional.empty();
    for (int dropped = 1;
        dropped <= droppable && picked.isEmpty();
        dropped += Math.max(1, (droppable - dropped) / 32)) {
      NodeSet larger = NodeSet.of(Arrays.copyOfRange(smallestFirst, dropped, smallestFirst.length));
      picked = fill(required, larger, goal);
    }
    return picked;
  }

  private Optional<SortedMap<Integer, NodeShare>> fill(
      NodeSet required, NodeSet optional, Goal goal) {
    ChosenNodes chosen = new ChosenNodes(job, goal);
    if (!required.stream().allMatch(node -> add(chosen, node))) {
      return Optional.empty();
    }
    List<Run> runs = wantsMore(chosen, goal) ? runs(optional) : List.of();
    while (!runs.isEmpty() && wantsMore(chosen, goal)) {
      takeFrom(runs.remove(bestOf(runs, chosen, goal)), chosen, goal);
    }
    return chosen.lacksResources() || chosen.size() < goal.minNodes
        ? Optional.empty()
        : Optional.of(chosen.shares());
  }

  private boolean add(ChosenNodes chosen, int node) {
    return chosen.add(node, capacities.capacity(node), usable.share(node));
  }

  private static boolean wantsMore(ChosenNodes chosen, Goal goal) {
    return chosen.size() < goal.maxNodes
        && (chosen.lacksResources() || chosen.size() < goal.wantedNodes);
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
                        .thenComparingLong(usable::weight))
                .mapToInt(node -> node)
                .toArray();
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= all.length; end++) {
      if (end == all.length || !areNeighbours(all[end - 1], all[end])) {
        int[] run = Arrays.copyOfRange(all, start, end);
        long cpus = Arrays.stream(run).mapToLong(usable::cpus).sum();
        runs.add(new Run(run, usable.weight(run[0]), cpus, units == null ? cpus : run.length));
        start = end;
      }
    }
    runs.sort(Comparator.comparingLong(Run::weight).thenComparingLong(run -> -run.size));
    return runs;
  }

  private boolean areNeighbours(int node, int next) {
    return usable.weight(node) == usable.weight(next)
        && (unitOf == null ? next == node + 1 : unitOf[node] == unitOf[next]);
  }

  /** The smallest of the lightest runs that is enough, or else the largest. */
  private int bestOf(List<Run> runs, ChosenNodes chosen, Goal goal) {
    int best = -1;
    int nodesLeft = goal.minNodes - chosen.size();
    long least = unitOf == null ? Math.max(chosen.cpusLeft(), nodesLeft) : nodesLeft;
    for (int i = 0; i < runs.size(); i++) {
      Run run = runs.get(i);
      if (run.weight != runs.getFirst().weight || run.size < least) {
        break;
      }
      if (run.nodes.length >= nodesLeft
          && (best < 0 || run.size < runs.get(best).size)
          && (run.cpus >= chosen.cpusLeft()
              || (unitOf != null && !job.release.has(Behaviour.LEAF_CHOSEN_BY_CPUS)))
          && (unitOf != null || haveGresFor(chosen, run.nodes))) {
        best = i;
      }
    }
    return Math.max(0, best);
  }

  private boolean haveGresFor(ChosenNodes chosen, int... nodes) {
    return chosen.gresMetBy(
        gres -> Arrays.stream(nodes).mapToLong(node -> usable.share(node).gres().get(gres)).sum());
  }

  private void takeFrom(Run run, ChosenNodes chosen, Goal goal) {
    Optional<Integer> alone =
        unitOf != null || goal.wantedNodes - chosen.size() > 1
            ? Optional.empty()
            : Arrays.stream(run.nodes)
                .filter(node -> usable.cpus(node) >= chosen.cpusLeft() && haveGresFor(chosen, node))
                .boxed()
                .min(Comparator.comparingInt(usable::cpus));
    for (int node : alone.map(one -> new int[] {one}).orElse(run.nodes)) {
      if (!wantsMore(chosen, goal)) {
        return;
      }
      if (chosen.size() < goal.maxNodes - 1 || usable.cpus(node) >= chosen.cpusLeft()) {
        add(chosen, node);
      }
    }
  }
}
