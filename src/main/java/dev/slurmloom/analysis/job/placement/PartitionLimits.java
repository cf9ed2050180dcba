package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobSize;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.TimeNotation;
import dev.slurmloom.text.Words;
import java.util.Map;
import java.util.Optional;

/** The limits of a partition that Slurm checks before it looks for nodes. */
final class PartitionLimits {
  /**
   * A limit that a job breaks.
   *
   * @param ofSize whether it is about the number of nodes or CPUs
   */
  record Breach(String reason, boolean ofSize) {}

  private PartitionLimits() {}

  /** Unless it is held to its full time, a job with --time-min is cut to fit. */
  static Optional<Breach> breach(
      JobNeeds job, Map<NodeCapacity, NodeSet> types, boolean byFullTime) {
    return size(job, types)
        .map(reason -> new Breach(reason, true))
        .or(
            () ->
                (byFullTime || !job.request.has(JobOption.TIME_MIN)
                        ? time(job)
                        : Optional.<String>empty())
                    .or(() -> Optional.of(job.memoryBreach).filter(breach -> !breach.isEmpty()))
                    .map(reason -> new Breach(reason, false)));
  }

  private static Optional<String> size(JobNeeds job, Map<NodeCapacity, NodeSet> types) {
    Partition partition = job.partition;
    JobSize asked = job.size;
    int nodes = partition.nodes().size();
    long perNode =
        Math.min(
            Integer.MAX_VALUE,
            partition.attributes().number("MaxCPUsPerNode").orElse(Integer.MAX_VALUE));
    long cpus =
        types.entrySet().stream()
            .mapToLong(type -> (long) type.getKey().hardware().cpus() * type.getValue().size())
            .sum();
    String name = "partition " + partition.name();
    String stated = Words.count(job.statedNodes, "node");
    if (job.statedNodes > nodes) {
      return Optional.of(
          "It needs %s, and %s has %s.".formatted(stated, name, Words.number(nodes)));
    }
    if (asked.cpus() > Math.min(cpus, perNode * nodes)) {
      return Optional.of(
          "It needs %s, and %s offers %s."
              .formatted(
                  Words.count(asked.cpus(), "CPU"),
                  name,
                  Words.number(Math.min(cpus, perNode * nodes))));
    }
    if (job.statedNodes < partition.minNodes()) {
      return Optional.of(
          "It asks for %s, and %s has MinNodes=%s.".formatted(stated, name, partition.minNodes()));
    }
    int most = Math.max(asked.maxNodes(), job.statedNodes);
    if (most > partition.maxNodes()) {
      return Optional.of(
          "It asks for %s, and %s has MaxNodes=%s."
              .formatted(Words.count(most, "node"), name, partition.maxNodes()));
    }
    return Optional.empty();
  }

  private static Optional<String> time(JobNeeds job) {
    // Slurm drops a DefaultTime above MaxTime, so only a time that is asked for can break the
    // limit.
    String asked = job.request.text(JobOption.TIME);
    String time = asked.matches("[-:0]+") ? "UNLIMITED" : asked;
    String limit = job.partition.attributes().text("MaxTime").orElse("UNLIMITED");
    return TimeNotation.minutes(time).orElse(0)
            <= TimeNotation.minutes(limit).orElse(Long.MAX_VALUE)
        ? Optional.empty()
        : Optional.of(
            "It asks for a time of "
                + time
                + ", and partition "
                + job.partition.name()
                + " has MaxTime="
                + limit
                + ".");
  }
}
