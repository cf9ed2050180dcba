package dev.slurmloom.analysis.memory;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.Pair;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/** The memory default or limit that is in force for a partition, and the pair that sets it. */
public record MemorySetting(MemoryAmount amount, Pair pair) {

  /** Empty where a job that names no memory is given all of each node's. */
  public static Optional<MemorySetting> defaultOf(Cluster cluster, Partition partition) {
    return own(partition, "DefMem").or(() -> global(cluster, "DefMem"));
  }

  public static Optional<MemorySetting> limitOf(Cluster cluster, Partition partition) {
    return own(partition, "MaxMem").or(() -> global(cluster, "MaxMem"));
  }

  /** DefMemPerGPU, which replaces the default for jobs with GPUs. */
  public static OptionalLong defaultPerGpu(Cluster cluster, Partition partition) {
    OptionalLong own = partition.attributes().number("DefMemPerGPU");
    return own.isPresent() ? own : cluster.settings().number("DefMemPerGPU");
  }

  /** The two forms share one slot, and the per-node one wins even when it is inherited. */
  private static Optional<MemorySetting> own(Partition partition, String stem) {
    LineAttributes line = partition.attributes();
    return line.pair(stem + "PerNode")
        .or(() -> line.pair(stem + "PerCPU"))
        .flatMap(MemorySetting::read);
  }

  private static Optional<MemorySetting> global(Cluster cluster, String stem) {
    Optional<Pair> perCpu = cluster.settings().pair(stem + "PerCPU");
    Optional<Pair> perNode = cluster.settings().pair(stem + "PerNode");
    return (cluster.release().has(Behaviour.GLOBAL_PER_NODE_MEMORY_WINS)
            ? perNode.or(() -> perCpu)
            : perCpu.or(() -> perNode))
        .flatMap(MemorySetting::read);
  }

  private static Optional<MemorySetting> read(Pair pair) {
    long mebibytes = NumberNotation.integer(pair.value()).orElse(0);
    boolean perCpu = pair.key().toLowerCase(Locale.ROOT).endsWith("cpu");
    return mebibytes == 0 || mebibytes == NumberNotation.UNLIMITED
        ? Optional.empty()
        : Optional.of(new MemorySetting(new MemoryAmount(mebibytes, perCpu), pair));
  }
}
