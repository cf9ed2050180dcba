package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.memory.Capacity;
import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.cluster.Partition;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** One job in one partition. */
final class Attempt {
  private final Analysis analysis;
  private final Inventory inventory;
  private final Demand job;
  private final Optional<PartitionLimits.Breach> breach;

  Attempt(Submission submission, Partition partition, Analysis analysis, Inventory inventory) {
    Map<Capacity, NodeSet> types = inventory.types(partition.nodes());
    this.analysis = analysis;
    this.inventory = inventory;
    this.job = new Demand(submission, analysis.cluster(), partition, types);
    this.breach = PartitionLimits.breach(job, types, release());
  }

  /** The partition's limit that the job breaks, if any. */
  Optional<String> brokenLimit() {
    NodeSet outside = job.submission.required().minus(job.partition.nodes());
    return breach.map(PartitionLimits.Breach::reason).or(() -> outside.isEmpty() ? Optional.empty() : Optional.of(obstacle(false)));
  }

  /** What becomes of the job while partition limits are not enforced at submission. */
  Outcome outcome(boolean onlyPartition) {
    if (breach.isPresent()) {
      boolean tested = release().has(Behaviour.NODES_TESTED_BEYOND_LIMITS) || !onlyPartition;
      boolean skipped = breach.get().ofSize() && (job.minNodes > job.maxNodes || release().has(Behaviour.OVERSIZED_JOB_NOT_TESTED));
      return tested && !skipped && placements(false).findAny().isEmpty()
          ? Outcome.rejected(breach.get().ofSize() ? breach.get().reason() : obstacle(false))
          : Outcome.pends(job.partition, breach.get().reason());
    }
    Allocator allocator = new Allocator(job, inventory, release());
    boolean down = job.partition.attributes().text("State").filter("DOWN"::equalsIgnoreCase).isPresent();
    Optional<List<Outcome.Share>> allocation = down ? Optional.empty() : placements(true).flatMap(nodes -> allocator.allocate(nodes).stream()).findFirst();
    if (allocation.isPresent()) {
      return runs(allocation.get());
    }
    if (placements(false).findAny().isEmpty()) {
      return Outcome.rejected(obstacle(false));
    }
    return Outcome.pends(job.partition, down ? "Partition " + job.partition.name() + " has State=DOWN, so it starts no job." : obstacle(true));
  }

  private Stream<SortedMap<Integer, Integer>> placements(boolean starting) {
    return job.submission.constraint().choices().stream()
        .map(choice -> placer(choice, starting))
        .filter(placer -> placer.segmentFault().isEmpty())
        .flatMap(placer -> placer.place().stream());
  }

  private Placer placer(NodeSet choice, boolean starting) {
    NodeSet candidates = job.partition.nodes().intersect(job.submission.allowed()).intersect(choice);
    return new Placer(job, analysis, inventory, new Offers(job, inventory, candidates, starting));
  }

  private String obstacle(boolean starting) {
    return placer(job.partition.nodes(), starting).segmentFault()
        .orElseGet(() -> new Obstacle(job, analysis, inventory).describe(starting));
  }

  private Outcome runs(List<Outcome.Share> allocation) {
    Outcome bare = new Outcome(Verdict.RUNS, "", job.partition.name(), allocation, List.of());
    String reason = "It gets " + Words.count(bare.cpus(), "CPU") + " on " + Words.count(bare.nodes().size(), "node") + " of partition " + job.partition.name() + ".";
    return new Outcome(Verdict.RUNS, reason, job.partition.name(), allocation, new Remarks(job, analysis, inventory).on(bare));
  }

  private Release release() {
    return analysis.cluster().release();
  }
}
