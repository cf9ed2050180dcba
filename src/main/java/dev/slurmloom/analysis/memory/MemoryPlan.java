package dev.slurmloom.analysis.memory;

import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;

/** How a partition's memory default suits its nodes, and which one would suit them all. */
public final class MemoryPlan {
  /**
   * Beyond this ratio of memory per CPU, one default leaves most of the richest nodes' memory
   * unused.
   */
  private static final int WIDE_SPREAD = 2;

  /**
   * Nodes of equal capacity, filled with jobs that name no memory.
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

  /** To lower the default by no more than this costs the other nodes nothing worth saving. */
  private static final double NEARLY = 0.95;

  /**
   * The partition's nodes of one family.
   *
   * @param poorest those of them that its default must suit
   * @param few whether they are too few to be given a partition
   */
  public record Family(NodeFamily family, NodeSet nodes, Type poorest, boolean few) {}

  private final NodeTable table;
  private final Partition partition;
  private final SelectMode select;
  private final boolean wholeNodes;
  private final Optional<MemorySetting> setting;
  private final Optional<MemorySetting> limit;
  private final List<Type> types;

  private MemoryPlan(Cluster cluster, Partition partition, Map<NodeCapacity, NodeSet> all) {
    this.table = cluster.nodes();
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

  /** In order of first definition. */
  public List<Family> families() {
    int few = NodeFamily.fewOf(count(types));
    List<Family> families = new ArrayList<>();
    for (NodeFamily family : table.families()) {
      List<Type> own =
          types.stream().filter(type -> family.nodes().contains(type.nodes.first())).toList();
      if (!own.isEmpty()) {
        families.add(
            new Family(
                family, nodesOf(own), poorest(own, NodeCapacity::memoryPerCpu), count(own) <= few));
      }
    }
    return families;
  }

  /** The families that could each be given a partition. */
  public List<Family> mainFamilies() {
    return families().stream().filter(family -> !family.few).toList();
  }

  /** The type with the least of something, passing over a few odd nodes that have far less. */
  private static Type poorest(List<Type> types, ToLongFunction<NodeCapacity> amount) {
    List<Type> rising =
        types.stream()
            .sorted(Comparator.comparingLong(type -> amount.applyAsLong(type.capacity)))
            .toList();
    int at = 0;
    for (int spared = NodeFamily.fewOf(count(types)); spared >= rising.get(at).nodes.size(); at++) {
      spared -= rising.get(at).nodes.size();
    }
    double least = NEARLY * amount.applyAsLong(rising.get(at).capacity);
    return rising.stream()
        .filter(type -> amount.applyAsLong(type.capacity) >= least)
        .findFirst()
        .orElseThrow();
  }

  private static int count(List<Type> types) {
    return types.stream().mapToInt(type -> type.nodes.size()).sum();
  }

  private static NodeSet nodesOf(List<Type> types) {
    return NodeSet.unionOf(types.stream().map(Type::nodes).toList());
  }

  /** The few nodes that have too little memory for each CPU to set the default. */
  public NodeSet oddNodes() {
    long least =
        types.isEmpty() ? 0 : poorest(types, NodeCapacity::memoryPerCpu).capacity.memoryPerCpu();
    return nodesOf(types.stream().filter(type -> type.capacity.memoryPerCpu() < least).toList());
  }

  /** The largest DefMemPerNode that all but a few odd nodes can hold. There must be a type. */
  public long recommendedPerNode() {
    return poorest(types, NodeCapacity::memory).capacity.memory();
  }

  /** Whether the default is too large for more than a few odd nodes. */
  public boolean defaultIsTooLarge() {
    return !types.isEmpty()
        && tooSmall()
            .contains(
                poorest(
                    types,
                    tracksMemory() && amount().perCpu()
                        ? NodeCapacity::memoryPerCpu
                        : NodeCapacity::memory));
  }

  /**
   * The largest DefMemPerCPU that lets all but the {@link #oddNodes} fill up, and that MaxMemPerCPU
   * allows.
   */
  public OptionalLong recommended() {
    return types.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(recommendedFor(poorest(types, NodeCapacity::memoryPerCpu)));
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

  /** Whether one partition for each node family would use much more of the memory. */
  public boolean spreadIsWide() {
    LongSummaryStatistics perCpu =
        mainFamilies().stream()
            .mapToLong(family -> family.poorest.capacity.memoryPerCpu())
            .summaryStatistics();
    return perCpu.getCount() > 1 && perCpu.getMax() / WIDE_SPREAD >= perCpu.getMin();
  }

  public String label() {
    return !tracksMemory()
        ? "Not scheduled"
        : setting.isEmpty() ? "None: takes all" : amount().label();
  }
}
