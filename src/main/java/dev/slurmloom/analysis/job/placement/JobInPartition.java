package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.request.SubmittedJob;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** One job in one partition. */
final class JobInPartition {
  private final Analysis analysis;
  private final NodeCapacities inventory;
  private final JobNeeds job;
  private final Optional<PartitionLimits.Breach> breach;

  JobInPartition(
      SubmittedJob submission,
      int statedNodes,
      Partition partition,
      Analysis analysis,
      NodeCapacities inventory) {
    Map<NodeCapacity, NodeSet> types = inventory.types(partition.nodes());
    this.analysis = analysis;
    this.inventory = inventory;
    this.job = new JobNeeds(submission, statedNodes, analysis.cluster(), partition, types);
    this.breach = PartitionLimits.breach(job, types);
  }

  /** How firmly an outcome in one partition decides that of a job which names several. */
  enum Weight {
    DECISIVE,
    UNTIL_THE_NEXT,
    UNTESTED
  }

  record Result(JobOutcome outcome, Weight weight) {}

  /** The limit for which EnforcePartLimits would reject the job, if any. */
  Optional<String> brokenLimit() {
    Partition partition = job.partition;
    int asked = job.submission.minNodes();
    if (Math.max(1, asked) < partition.minNodes()
        && (asked > 0 || release().has(Behaviour.NODE_COUNT_DEFAULTS_TO_ONE))) {
      return Optional.of(
          "Partition "
              + partition.name()
              + " has MinNodes="
              + partition.minNodes()
              + ", which under EnforcePartLimits a job must ask for with -N.");
    }
    boolean outside = !partition.nodes().containsAll(job.submission.required());
    return breach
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
    TaskAllocator allocator = new TaskAllocator(job, inventory, release());
    boolean down =
        job.partition.attributes().text("State").filter("DOWN"::equalsIgnoreCase).isPresent();
    Optional<List<JobOutcome.Share>> allocation =
        down
            ? Optional.empty()
            : placements(true).flatMap(nodes -> allocator.allocate(nodes).stream()).findFirst();
    if (allocation.isPresent()) {
      return new Result(runs(allocation.get()), Weight.DECISIVE);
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

  /**
   * The job waits for the limit to change, unless this release looks for nodes anyway and finds
   * none.
   */
  private Result beyond(PartitionLimits.Breach limit, boolean onlyPartition) {
    JobOutcome pends = JobOutcome.pends(job.partition, limit.reason());
    if ((onlyPartition && !release().has(Behaviour.NODES_TESTED_BEYOND_LIMITS))
        || (limit.ofSize() && release().has(Behaviour.OVERSIZED_JOB_NOT_TESTED))) {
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
            inventory.types(candidates).entrySet().stream()
                .filter(type -> UsableCpus.isLargeEnough(job, type.getKey()))
                .map(Map.Entry::getValue)
                .toList());
    return !suited.isEmpty() && suited.containsAll(job.submission.required());
  }

  private NodeSet candidates(NodeSet choice) {
    return job.partition.nodes().intersect(job.submission.allowed()).intersect(choice);
  }

  private Stream<SortedMap<Integer, Integer>> placements(boolean starting) {
    return job.submission.constraint().choices().stream()
        .map(choice -> placer(choice, starting))
        .filter(placer -> placer.segmentFault().isEmpty())
        .flatMap(placer -> placer.place().stream());
  }

  private TopologyPlacer placer(NodeSet choice, boolean starting) {
    return new TopologyPlacer(
        job, analysis, inventory, new UsableNodes(job, inventory, candidates(choice), starting));
  }

  private String obstacle(boolean starting) {
    return placer(job.partition.nodes(), starting)
        .segmentFault()
        .orElseGet(() -> new NoFitReason(job, analysis, inventory).describe(starting));
  }

  private JobOutcome runs(List<JobOutcome.Share> allocation) {
    JobOutcome bare =
        new JobOutcome(JobVerdict.RUNS, "", job.partition.name(), allocation, List.of());
    String reason =
        "It gets "
            + Words.count(bare.cpus(), "CPU")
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
                new AllocationNotes(job, analysis, inventory).on(bare).stream(),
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
    TaskAllocator allocator = new TaskAllocator(job, inventory, release());
    NodeSet tooSmall =
        NodeSet.unionOf(
            inventory.types(others).entrySet().stream()
                .filter(
                    type ->
                        allocator.overflows(
                            type.getKey(), UsableCpus.of(job, type.getKey(), true).cpus()))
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

  private Release release() {
    return analysis.cluster().release();
  }
}
