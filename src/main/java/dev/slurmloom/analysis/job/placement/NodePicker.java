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
import java.util.function.UnaryOperator;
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
  private final NodeRetries retries;

  /**
   * Neighbours are the nodes of one leaf or block, given for each node; without that, consecutive
   * nodes.
   */
  NodePicker(JobNeeds job, NodeCapacities capacities, UsableNodes usable, int @Nullable [] unitOf) {
    this.job = job;
    this.capacities = capacities;
    this.usable = usable;
    this.unitOf = unitOf;
    this.retries = new NodeRetries(job, capacities, usable, unitOf != null);
  }

  /** What is set aside on each chosen node; empty if the region cannot hold the job so. */
  Optional<SortedMap<Integer, NodeShare>> pick(NodeSet region, int wantedNodes, int maxNodes) {
    return pick(region, wantedNodes, maxNodes, UnaryOperator.identity());
  }

  /** The same where each try keeps to a part of the nodes that are left, such as one block. */
  Optional<SortedMap<Integer, NodeShare>> pick(
      NodeSet region, int wantedNodes, int maxNodes, UnaryOperator<NodeSet> part) {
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
    Goal goal = new Goal(least, Math.max(least, wantedNodes), maxNodes, cpus);
    return pick(nodes, required, goal, part);
  }

  long cpusOnOffer(NodeSet region) {
    return retries.cpusBeforeGres(region);
  }

  /** A job with a choice of sizes gives each count the largest size that can be had. */
  private Optional<SortedMap<Integer, NodeShare>> pickFor(
      FeatureConstraint.Quota quota, NodeSet nodes, int maxNodes) {
    int count = quota.count();
    if (job.size.nodeChoices().isEmpty()) {
      return pick(nodes, new Goal(count, count, maxNodes, count));
    }
    return job.size.nodeChoices().reversed().stream()
        .filter(size -> size >= count && size <= nodes.size())
        .flatMap(size -> pick(nodes, new Goal(size, size, size, count)).stream())
        .findFirst();
  }

  private boolean holdsAllTasks(SortedMap<Integer, NodeShare> picked) {
    return !job.release.has(Behaviour.TASKS_NEVER_OVERCOMMITTED)
        || !job.size.statesTasks()
        || job.tasksPerNode > 0
        || new TaskAllocator(job, capacities).dealsAllTasks(picked);
  }

  private Optional<SortedMap<Integer, NodeShare>> pick(NodeSet nodes, Goal goal) {
    return pick(nodes, NodeSet.EMPTY, goal, UnaryOperator.identity());
  }

  private Optional<SortedMap<Integer, NodeShare>> pick(
      NodeSet nodes, NodeSet required, Goal goal, UnaryOperator<NodeSet> part) {
    if (!nodes.containsAll(required) || required.size() > goal.maxNodes) {
      return Optional.empty();
    }
    return retries.run(
        nodes, required, goal.minNodes, left -> fill(required, part.apply(left), goal));
  }

  private Optional<SortedMap<Integer, NodeShare>> fill(NodeSet required, NodeSet nodes, Goal goal) {
    ChosenNodes chosen = new ChosenNodes(job, goal);
    if (!nodes.containsAll(required) || !required.stream().allMatch(node -> add(chosen, node))) {
      return Optional.empty();
    }
    NodeSet optional = nodes.minus(required);
    if (unitOf != null && !job.gres.isEmpty() && !couldSuffice(optional.toArray(), chosen)) {
      return Optional.empty();
    }
    List<Run> runs = wantsMore(chosen, goal) ? runs(optional) : List.of();
    while (!runs.isEmpty() && wantsMore(chosen, goal)) {
      takeFrom(runs.remove(bestOf(runs, chosen, goal)), chosen, goal);
    }
    if (chosen.lacksResources() || chosen.size() < Math.min(goal.minNodes, nodesSought(goal))) {
      retries.mark(chosen.tried());
      return Optional.empty();
    }
    return Optional.of(chosen.shares());
  }

  /** Under a topology, Slurm takes no node unless all of them together have enough. */
  private boolean couldSuffice(int[] nodes, ChosenNodes chosen) {
    return Arrays.stream(nodes).mapToLong(this::cpus).sum() >= chosen.cpusLeft()
        && haveGresFor(chosen, nodes);
  }

  private boolean add(ChosenNodes chosen, int node) {
    return cpus(node) > 0 && chosen.add(node, capacities.capacity(node), retries.share(node));
  }

  private int cpus(int node) {
    return retries.share(node).cpus();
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
        long cpus = Arrays.stream(run).mapToLong(this::cpus).sum();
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
        gres ->
            Arrays.stream(nodes)
                .filter(node -> cpus(node) > 0)
                .mapToLong(node -> retries.share(node).gres().get(gres))
                .sum());
  }

  /** With GPUs counted in all, only the nodes that a job states count, not those of its tasks. */
  private int nodesSought(Goal goal) {
    return job.countsGresInAll() && goal.minNodes == job.minNodes && job.search.nodes() == 0
        ? Math.min(goal.wantedNodes, Math.max(job.statedNodes, job.partition.minNodes()))
        : goal.wantedNodes;
  }

  private void takeFrom(Run run, ChosenNodes chosen, Goal goal) {
    Optional<Integer> alone =
        unitOf != null || nodesSought(goal) - chosen.size() > 1
            ? Optional.empty()
            : Arrays.stream(run.nodes)
                .filter(node -> cpus(node) >= chosen.cpusLeft() && haveGresFor(chosen, node))
                .boxed()
                .min(Comparator.comparingInt(this::cpus));
    for (int node : alone.map(one -> new int[] {one}).orElse(run.nodes)) {
      if (!wantsMore(chosen, goal)) {
        return;
      }
      if (unitOf != null || chosen.size() < goal.maxNodes - 1 || cpus(node) >= chosen.cpusLeft()) {
        add(chosen, node);
      }
    }
  }
}
