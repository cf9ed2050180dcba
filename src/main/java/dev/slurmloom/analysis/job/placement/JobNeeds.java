package dev.slurmloom.analysis.job.placement;

import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUSIVE;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_NODE;

import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.SubmittedJob;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a job needs in one partition, once that partition's defaults and memory limit have shaped
 * it.
 */
final class JobNeeds {
  final Release release;
  final SubmittedJob submission;
  final Partition partition;
  final SelectMode select;
  final boolean wholeNodes;

  /** Whether whole nodes come from the job or the partition, not from select/linear alone. */
  final boolean exclusive;

  /** Whether a whole-node job may still be stacked on others. */
  final boolean stacked;

  /** Whether a node with more CPUs than MaxCPUsPerNode is closed to the job. */
  final boolean barredByCpuLimit;

  final List<Gres> gres;

  /** What the partition's limits are held against. */
  final int statedNodes;

  final int minNodes;
  final int maxNodes;

  /** More than the least only for a range such as -N 2-4. */
  final int wantedNodes;

  /** 0 if any number will do. */
  final int tasksPerNode;

  /** DefCpuPerGPU times the GPUs of one node. */
  final int gpuCpus;

  /** --mem-per-gpu or DefMemPerGPU; 0 if memory is not counted by GPU. */
  final long memoryPerGpu;

  final List<String> notes = new ArrayList<>();
  int cpusPerTask;
  int cpusPerNode;
  long cpus;
  MemoryAmount memory;

  /** Whether the memory limit has raised the least CPUs of a node. */
  boolean raised;

  /** How the job breaks the memory limit; empty if it does not. */
  String memoryBreach = "";

  JobNeeds(
      SubmittedJob submission,
      int statedNodes,
      Cluster cluster,
      Partition partition,
      Map<NodeCapacity, NodeSet> types) {
    JobRequest request = submission.request();
    this.release = cluster.release();
    this.submission = submission;
    this.partition = partition;
    this.select = SelectMode.of(cluster, partition);
    PartitionSharing sharing = PartitionSharing.of(cluster, partition);
    this.wholeNodes = request.asksWholeNodes() || sharing.givesWholeNodes(select);
    this.exclusive = request.asksWholeNodes() || sharing.mode() == PartitionSharing.Mode.EXCLUSIVE;
    this.stacked = sharing.forcesStacking();
    this.barredByCpuLimit =
        wholeNodes
            || (request.has(EXCLUSIVE)
                && cluster.release().has(Behaviour.CPU_LIMIT_BARS_ANY_EXCLUSIVE));
    this.gres = request.gres();
    this.tasksPerNode = request.count(NTASKS_PER_NODE);
    this.statedNodes = statedNodes;
    int forTasks =
        tasksPerNode > 0 && !select.isLinear() ? Math.ceilDiv(submission.tasks(), tasksPerNode) : 1;
    this.minNodes = Math.max(Math.max(statedNodes, partition.minNodes()), forTasks);
    this.maxNodes =
        Math.min(
            partition.maxNodes(),
            submission.maxNodes() > 0 ? submission.maxNodes() : mostNodesForTasks());
    this.wantedNodes = submission.maxNodes() > 0 ? Math.max(minNodes, maxNodes) : minNodes;
    this.cpusPerTask = Math.max(1, request.count(CPUS_PER_TASK));
    this.cpusPerNode =
        bounded((long) cpusPerTask * (submission.tasks() > 1 ? Math.max(1, tasksPerNode) : 1));
    this.cpus = submission.cpus();
    this.memory =
        request
            .memory()
            .or(() -> MemorySetting.defaultOf(cluster, partition).map(MemorySetting::amount))
            .orElse(MemoryAmount.ALL);
    boolean byGpu = gpus() > 0 && !select.isLinear();
    long perGpu =
        partition
            .attributes()
            .number("DefCpuPerGPU")
            .orElse(cluster.settings().number("DefCpuPerGPU").orElse(0));
    this.gpuCpus =
        byGpu && !request.has(CPUS_PER_TASK)
            ? bounded((long) bounded(perGpu) * bounded(gpus()))
            : 0;
    this.memoryPerGpu =
        !byGpu || request.memory().isPresent()
            ? 0
            : request.has(MEM_PER_GPU)
                ? request.mebibytes(MEM_PER_GPU)
                : MemorySetting.defaultPerGpu(cluster, partition).orElse(0);
    MemorySetting.limitOf(cluster, partition)
        .ifPresent(limit -> new MaxMemLimit(this, limit, cluster.release(), types).apply());
  }

  private int mostNodesForTasks() {
    if (submission.tasks() > 0
        && submission.tasks() < minNodes
        && release.has(Behaviour.TASKS_CAP_NODE_COUNT)) {
      return submission.tasks();
    }
    return submission.tasks() > 0 && tasksPerNode == 0
        ? Math.max(submission.tasks(), minNodes)
        : Integer.MAX_VALUE;
  }

  /** On each node. */
  long gpus() {
    return gres.stream().filter(Gres::isGpu).mapToLong(Gres::count).sum();
  }

  /** What --mem-per-gpu comes to on a node. An exclusive job gets all of its GPUs. */
  long gpuMemoryOn(NodeCapacity node) {
    return MemoryAmount.perNode(memoryPerGpu).times(exclusive ? node.hardware().gpus() : gpus());
  }

  /** The CPUs of the tasks that must share one node. */
  long cpusOfLeastTasks() {
    long tasks =
        tasksPerNode > 0
            ? tasksPerNode
            : submission.maxNodes() == 1 ? Math.max(1, submission.tasks()) : 1;
    return tasks * cpusPerTask;
  }

  /** Whether Slurm sets aside only the cores of the job's tasks, from the first socket on. */
  boolean packsCores() {
    return tasksPerNode > 0 && (!wholeNodes || stacked);
  }

  /** The least that a node must give. */
  int leastCpus() {
    return Math.max(cpusPerNode, gpuCpus);
  }

  /** Keeps sums of CPUs within an int; no node has nearly so many. */
  static int bounded(long cpus) {
    return (int) Math.min(cpus, 1 << 20);
  }
}
