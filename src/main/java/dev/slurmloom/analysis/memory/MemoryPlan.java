package dev.slurmloom.analysis.memory;

import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** How a partition's memory default suits its node types, and which one would suit them all. */
public final class MemoryPlan {
  /**
   * Beyond this ratio of memory per CPU, one default leaves most of the richest nodes' memory
   * unused.
   */
  private static final int WIDE_SPREAD = 2;

  /**
   * One node type, filled with jobs that name no memory.
   *
   * @param busyCpus the CPUs that such jobs can hold
   * @param usedMemory what they then hold, in MiB
   * @param exclusiveMemory what {@code --exclusive} alone asks of the node, which may be more than
   *     it has
   */
  public record Type(
      NodeCapacity capacity, NodeSet nodes, int busyCpus, long usedMemory, long exclusiveMemory) {
    public int idleCpus() {
      return capacity.cpus() - busyCpus;
    }

    public long unusedMemory() {
      return capacity.memory() - usedMemory;
    }

    public boolean takesExclusiveJobs() {
      return exclusiveMemory <= capacity.memory();
    }
  }

  private final Partition partition;
  private final SelectMode select;
  private final boolean wholeNodes;
  private final Optional<MemorySetting> setting;
  private final Optional<MemorySetting> limit;
  private final List<Type> types;

  private MemoryPlan(Cluster cluster, Partition partition, Map<NodeCapacity, NodeSet> all) {
    this.partition = partition;
    this.select = SelectMode.of(cluster, partition);
    this.wholeNodes = PartitionSharing.of(cluster, partition).givesWholeNodes(select);
    this.setting = MemorySetting.defaultOf(cluster, partition);
    this.limit = MemorySetting.limitOf(cluster, partition);
    this.types =
        NodeCapacity.within(all, partition.nodes()).entrySet().stream()
            .filter(type -> type.getKey().statesMemory())
            .map(type -> fill(type.getKey(), type.getValue()))
            .toList();
  }

  public static MemoryPlan of(Cluster cluster, Partition partition) {
    return new MemoryPlan(cluster, partition, NodeCapacity.types(cluster.nodes()));
  }

  /** One for each partition, in order. */
  public static List<MemoryPlan> all(Cluster cluster) {
    Map<NodeCapacity, NodeSet> types = NodeCapacity.types(cluster.nodes());
    return cluster.partitions().stream()
        .map(partition -> new MemoryPlan(cluster, partition, types))
        .toList();
  }

  private Type fill(NodeCapacity node, NodeSet nodes) {
    MemoryAmount amount = amount();
    int cpusPerJob = grantOn(node).cpus();
    long memoryPerJob = amount.on(node, cpusPerJob);
    int jobs = (int) Math.min(node.cpus() / cpusPerJob, node.memory() / memoryPerJob);
    // A default for each node suits a job of any width, so only the smallest jobs are held back by
    // it.
    return new Type(
        node, nodes, jobs * cpusPerJob, jobs * memoryPerJob, amount.on(node, node.cpus()));
  }

  DefaultAllocation grantOn(NodeCapacity node) {
    int cpus = node.cpusPer(wholeNodes ? AllocationUnit.NODE : select.unit());
    return new DefaultAllocation(cpus, tracksMemory() ? amount().on(node, cpus) : 0);
  }

  public Partition partition() {
    return partition;
  }

  public boolean tracksMemory() {
    return select.tracksMemory();
  }

  public boolean givesWholeNodes() {
    return wholeNodes;
  }

  public Optional<MemorySetting> setting() {
    return setting;
  }

  /** What a job that names no memory asks for. */
  public MemoryAmount amount() {
    return setting.map(MemorySetting::amount).orElse(MemoryAmount.ALL);
  }

  /** Those that state their RealMemory. */
  public List<Type> types() {
    return types;
  }

  /** The largest DefMemPerCPU that lets every node fill up and that MaxMemPerCPU allows. */
  public OptionalLong recommended() {
    return types.stream().mapToLong(this::recommendedFor).min();
  }

  /** The same for a partition of one type alone. */
  public long recommendedFor(Type type) {
    long most =
        limit
            .map(MemorySetting::amount)
            .filter(MemoryAmount::perCpu)
            .map(MemoryAmount::mebibytes)
            .orElse(Long.MAX_VALUE);
    return Math.clamp(type.capacity().memoryPerCpu(), 1, most);
  }

  /**
   * The types that cannot hold the default for all their CPUs. Where memory is not scheduled, Slurm
   * only compares the bare figure with RealMemory.
   */
  public List<Type> tooSmall() {
    return types.stream()
        .filter(
            type ->
                tracksMemory()
                    ? !type.takesExclusiveJobs()
                    : amount().mebibytes() > type.capacity().hardware().realMemory())
        .toList();
  }

  /** Whether one partition for each node type would use much more of the memory. */
  public boolean spreadIsWide() {
    LongSummaryStatistics perCpu =
        types.stream().mapToLong(type -> type.capacity().memoryPerCpu()).summaryStatistics();
    return types.size() > 1 && perCpu.getMax() / WIDE_SPREAD >= perCpu.getMin();
  }

  public String label() {
    return !tracksMemory()
        ? "Not scheduled"
        : setting.isEmpty() ? "None: takes all" : amount().label();
  }
}
