package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.SubmittedJob;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** One job in one partition. */
final class JobInPartition {
  private final Analysis analysis;
  private final NodeCapacities capacities;
  private final JobNeeds job;
  private final Optional<PartitionLimits.Breach> breach;
  private final Optional<PartitionLimits.Breach> breachAtSubmission;

  JobInPartition(
      SubmittedJob submission,
      int statedNodes,
      Partition partition,
      Analysis analysis,
      NodeCapacities capacities) {
    Map<NodeCapacity, NodeSet> types = capacities.types(partition.nodes());
    this.analysis = analysis;
    this.capacities = capacities;
    this.job =
        new JobNeeds(
            submission, statedNodes, analysis.cluster(), partition, types, JobNeeds.Search.PLAIN);
    // Only the backfill scheduler lowers a time limit towards --time-min.
    boolean backfills = !analysis.cluster().settings().plugin("SchedulerType").equals("builtin");
    this.breach = PartitionLimits.breach(job, types, !backfills);
    this.breachAtSubmission =
        job.request.has(JobOption.TIME_MIN) ? PartitionLimits.breach(job, types, true) : breach;
  }

  /** How firmly an outcome in one partition decides that of a job which names several. */
  enum Weight {
    /** It runs there, or waits for nodes that suit it. */
    DECISIVE,
    /** It fails there, and the next partition's answer replaces this one. */
    UNTIL_THE_NEXT,
    /** Slurm does not look at the partition's nodes at all. */
    UNTESTED
  }

  record Result(JobOutcome outcome, Weight weight) {}

  /** The limit for which EnforcePartLimits would reject the job, if any. */
  Optional<String> brokenLimit() {
    Partition partition = job.partition;
    int asked = job.size.minNodes();
    if (Math.max(1, asked) < partition.minNodes()
        && (asked > 0 || job.release.has(Behaviour.NODE_COUNT_DEFAULTS_TO_ONE))) {
      return Optional.of(
          "Partition "
              + partition.name()
              + " has MinNodes="
              + partition.minNodes()
              + ", which under EnforcePartLimits a job must ask for with -N.");
    }
    boolean outside = !partition.nodes().containsAll(job.submission.required());
    return breachAtSubmission
        .map(PartitionLimits.Breach::reason)
        .or(() -> outside ? Optional.of(obstacle(false)) : Optional.empty());
  }

  /** Whether Slurm gets as far as looking for whole nodes here. */
  boolean triesWholeNodes() {
    return job.exclusive && breach.isEmpty() && someNodeSuits();
  }

  /** What becomes of the job while partition limits are not enforced at submission. */
  Result result(boolean onlyPartition) {
    if (breach.isPresent()) {
      return beyond(breach.get(), onlyPartition);
    }

    boolean down =
        job.partition.attributes().text("State").filter("DOWN"::equalsIgnoreCase).isPresent();
    Optional<SortedMap<Integer, NodeShare>> placed =
        down ? Optional.empty() : placements(true).findFirst();
    Optional<List<JobOutcome.Share>> allocation =
        placed.flatMap(nodes -> new TaskAllocator(job, capacities).allocate(nodes));
    Optional<JobOutcome> running = allocation.map(this::runs);
    Optional<JobOutcome> outcome =
        placed
            .flatMap(nodes -> GpuShortfall.of(job, analysis.cluster(), nodes))
            .map(shortfall -> shortfall.outcome(running))
            .or(() -> running);
    if (outcome.isPresent()) {
      return new Result(outcome.get(), Weight.DECISIVE);
    }
    if (placements(false).findAny().isEmpty()) {
      return new Result(JobOutcome.rejected(obstacle(false)), Weight.UNTIL_THE_NEXT);
    }
    String reason =
        down
            ? "Partition " + job.partition.name() + " has State=DOWN, so it starts no job."
            : obstacle(true);
    return new Result(JobOutcome.pends(job.partition, reason), Weight.DECISIVE);
  }

  /** What would lead Slurm to the nodes that there are for the job, if its search misses them. */
  private Optional<String> missedNodes(boolean starting) {
    if (starting || (job.gres.isEmpty() && job.wantedNodes == job.minNodes)) {
      return Optional.empty();
    }
    Stream<String> fewer =
        job.submission.constraint().choices().stream()
            .filter(_ -> job.wantedNodes > job.minNodes && job.size.nodeChoices().isEmpty())
            .filter(choice -> placer(job.onNodes(job.minNodes), choice, true).place().isPresent())
            .map(_ -> "-N " + job.minNodes + " avoids that.");
    Stream<String> alike =
        job.submission.constraint().choices().stream()
            .flatMap(choice -> capacities.types(candidates(choice)).values().stream())
            .filter(nodes -> !job.addsUpGpus() && placer(job, nodes, true).place().isPresent())
            .map(analysis.cluster().nodes()::fold)
            .map(nodes -> "Exclude all but " + Words.brief(nodes) + " with -x.");
    return Stream.concat(fewer, alike)
        .findFirst()
        .map(
            cure ->
                "Partition %s has nodes for it, but Slurm %s tries others that give too little, and then leaves out the right ones for being smaller. %s"
                    .formatted(job.partition.name(), job.release, cure));
  }

  /**
   * The job waits for the limit to change, unless this release looks for nodes anyway and finds
   * none.
   */
  private Result beyond(PartitionLimits.Breach limit, boolean onlyPartition) {
    JobOutcome pends = JobOutcome.pends(job.partition, limit.reason());
    if ((onlyPartition && !job.release.has(Behaviour.NODES_TESTED_BEYOND_LIMITS))
        || (limit.ofSize() && job.release.has(Behaviour.OVERSIZED_JOB_NOT_TESTED))) {
      return new Result(pends, Weight.UNTESTED);
    }
    if (Math.max(
                Math.max(job.statedNodes, job.partition.minNodes()),
                job.submission.required().size())
            > job.maxNodes
        && someNodeSuits()) {
      return new Result(pends, Weight.UNTIL_THE_NEXT);
    }
    return placements(false).findAny().isPresent()
        ? new Result(pends, Weight.DECISIVE)
        : new Result(
            JobOutcome.rejected(limit.ofSize() ? limit.reason() : obstacle(false)),
            Weight.UNTIL_THE_NEXT);
  }

  private boolean someNodeSuits() {
    NodeSet candidates = candidates(NodeSet.unionOf(job.submission.constraint().choices()));
    NodeSet suited =
        NodeSet.unionOf(
            capacities.types(candidates).entrySet().stream()
                .filter(type -> UsableCpus.plainShortage(job, type.getKey()).isEmpty())
                .map(Map.Entry::getValue)
                .toList());
    return !suited.isEmpty() && suited.containsAll(job.submission.required());
  }

  private NodeSet candidates(NodeSet choice) {
    return job.partition.nodes().intersect(job.submission.allowed()).intersect(choice);
  }

  private Stream<SortedMap<Integer, NodeShare>> placements(boolean starting) {
    return job.submission.constraint().choices().stream()
        .flatMap(choice -> job.searches().map(search -> placer(search, choice, starting)))
        .filter(placer -> placer.segmentFault().isEmpty())
        .flatMap(placer -> placer.place().stream());
  }

  private TopologyPlacer placer(JobNeeds search, NodeSet choice, boolean starting) {
    return new TopologyPlacer(
        search,
        analysis,
        capacities,
        new UsableNodes(search, capacities, candidates(choice), starting));
  }

  private String obstacle(boolean starting) {
    return placer(job, job.partition.nodes(), starting)
        .segmentFault()
        .or(() -> missedNodes(starting))
        .orElseGet(() -> new NoFitReason(job, analysis, capacities).describe(starting));
  }

  private JobOutcome runs(List<JobOutcome.Share> allocation) {
    JobOutcome bare =
        new JobOutcome(JobVerdict.RUNS, "", job.partition.name(), allocation, List.of());
    String reason =
        "It gets "
            + Words.count(bare.cpus(), "CPU")
            + (bare.gpus() > 0 ? " and " + Words.count(bare.gpus(), "GPU") : "")
            + " on "
            + Words.count(bare.nodes().size(), "node")
            + " of partition "
            + job.partition.name()
            + ".";
    return new JobOutcome(
        JobVerdict.RUNS,
        reason,
        job.partition.name(),
        allocation,
        Stream.concat(
                new AllocationNotes(job, analysis, capacities).on(bare).stream(),
                risk(bare).stream())
            .toList());
  }

  /**
   * Slurm rounds CPUs up only after it has picked nodes, and does not pick again if memory then
   * runs out.
   */
  private Optional<String> risk(JobOutcome outcome) {
    NodeSet others =
        candidates(NodeSet.unionOf(job.submission.constraint().choices())).minus(outcome.nodes());
    TaskAllocator allocator = new TaskAllocator(job, capacities);
    NodeSet tooSmall =
        NodeSet.unionOf(
            capacities.types(others).entrySet().stream()
                .filter(
                    type ->
                        allocator.overflows(
                            type.getKey(), NodeFit.of(job, type.getKey(), true).cpus()))
                .map(Map.Entry::getValue)
                .toList());
    return tooSmall.isEmpty() || job.submission.required().containsAll(outcome.nodes())
        ? Optional.empty()
        : Optional.of(
            "Should Slurm pick one of "
                + Words.brief(analysis.cluster().nodes().fold(tooSmall))
                + ", the job may pend instead: its CPUs are rounded up there, and their memory is"
                + " more than the node has.");
  }
}
