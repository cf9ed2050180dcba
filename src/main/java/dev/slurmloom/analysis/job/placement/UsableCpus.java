package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.release.Behaviour;
import java.util.Optional;

/**
 * The CPUs that one idle node can give to a job, before its GRES are looked at.
 *
 * @param shortage what keeps that below the node's own count, or at 0
 */
record UsableCpus(int cpus, NodeShortage shortage) {

  /** By the node's cores and the partition's limits alone. */
  static UsableCpus of(JobNeeds job, NodeCapacity node) {
    Optional<NodeShortage> unfit = plainShortage(job, node);
    if (unfit.isPresent()) {
      return new UsableCpus(0, unfit.get());
    }
    if (job.select.isLinear()) {
      long forTasks = job.tasksPerNode > 0 ? job.cpusOfLeastTasks() : Long.MAX_VALUE;
      return new UsableCpus((int) Math.min(node.hardware().cpus(), forTasks), NodeShortage.CPUS);
    }
    int cpus = cpusForTasks(job, node);
    long limit = job.partition.attributes().number("MaxCPUsPerNode").orElse(Long.MAX_VALUE);
    UsableCpus usable =
        cpus == 0 || node.cpus() <= limit
            ? new UsableCpus(
                cpus, job.layout.label().isEmpty() ? NodeShortage.CPUS : NodeShortage.LAYOUT)
            : new UsableCpus(
                job.barredByCpuLimit ? 0 : (int) Math.min(cpus, limit),
                NodeShortage.MAX_CPUS_PER_NODE);
    return usable.ifEnoughFor(job);
  }

  /**
   * Slurm's first test, of the node's line alone. It is made even where memory is not scheduled.
   */
  static Optional<NodeShortage> plainShortage(JobNeeds job, NodeCapacity node) {
    if (!job.layout.suits(node.hardware())) {
      return Optional.of(NodeShortage.LAYOUT);
    }
    if (job.cpusPerNode > node.hardware().cpus()) {
      return Optional.of(NodeShortage.CPUS);
    }
    if (job.memory.mebibytes() > node.hardware().realMemory()) {
      return Optional.of(NodeShortage.MEMORY);
    }
    return job.tmpDisk > node.tmpDisk() ? Optional.of(NodeShortage.TMP_DISK) : Optional.empty();
  }

  /**
   * Those of them that the node has the memory for.
   *
   * @param starting Slurm makes more checks when it starts a job than when it accepts one
   */
  UsableCpus withinMemory(JobNeeds job, NodeCapacity node, boolean starting) {
    if (cpus == 0 || !job.select.tracksMemory() || job.holdsMemoryByGpu()) {
      return this;
    }
    int left =
        !job.select.isLinear()
            ? cpusWithMemory(job, node, starting)
            : starting && job.memory.on(node, node.hardware().cpus()) > node.memory() ? 0 : cpus;
    return left < cpus ? new UsableCpus(left, NodeShortage.MEMORY).ifEnoughFor(job) : this;
  }

  private UsableCpus ifEnoughFor(JobNeeds job) {
    return cpus >= job.cpusOfLeastTasks() ? this : new UsableCpus(0, shortage);
  }

  /**
   * The CPUs from which the job's are chosen: on newer releases, only as many as whole tasks fill.
   */
  static int eligibleCpus(JobNeeds job, NodeCapacity node) {
    return job.release.has(Behaviour.CORES_FROM_FIRST_SOCKET)
        ? cpusForTasks(job, node)
        : node.cpus();
  }

  /** The cores that MaxCPUsPerSocket and --ntasks-per-socket leave. */
  static int cores(JobNeeds job, NodeCapacity node) {
    long forTasks =
        job.layout.tasksPerSocket() == 0
            ? Integer.MAX_VALUE
            : Math.ceilDiv(
                (long) job.layout.tasksPerSocket() * job.cpusPerTask, job.threadsOn(node));
    return (int) Math.min(allowedCores(job, node), forTasks * node.hardware().sockets());
  }

  private static int allowedCores(JobNeeds job, NodeCapacity node) {
    long perSocket = job.partition.attributes().number("MaxCPUsPerSocket").orElse(Long.MAX_VALUE);
    return perSocket >= node.cpusPerSocket()
        ? node.cores()
        : (int) Math.min(node.cores(), perSocket / node.cpusPerCore() * node.hardware().sockets());
  }

  private static int cpusForTasks(JobNeeds job, NodeCapacity node) {
    int threads = job.threadsOn(node);
    int cores = allowedCores(job, node);
    int all = cores * threads;
    int tasks =
        job.tasksPerCore == 1
            ? cores / Math.ceilDiv(job.cpusPerTask, threads)
            : all / job.cpusPerTask;
    int perSocket = job.layout.tasksPerSocket();
    if (perSocket > 0) {
      tasks = (int) Math.min(tasks, (long) perSocket * node.hardware().sockets());
    }
    if (tasks < job.tasksPerNode || all < job.cpusPerNode || perSocket > node.cpusPerSocket()) {
      return 0;
    }
    if (job.packsCores()) {
      tasks = job.tasksPerNode;
    }
    boolean wholeTasks =
        job.gres.isEmpty()
            && (job.tasksPerNode > 0 || job.release.has(Behaviour.CORES_FROM_FIRST_SOCKET));
    int cpus = wholeTasks || job.select.oneTaskPerCore() ? tasks * job.cpusPerTask : all;
    cpus = job.raisedForMemory ? Math.max(cpus, job.cpusPerNode) : cpus;
    if (cpus < job.cpusPerNode && job.release.has(Behaviour.CORES_FROM_FIRST_SOCKET)) {
      return 0;
    }
    return Math.min(cpus, cores(job, node) * threads);
  }

  private int cpusWithMemory(JobNeeds job, NodeCapacity node, boolean starting) {
    if (!job.memory.perCpu()) {
      return job.memory.mebibytes() <= node.memory() ? cpus : 0;
    }
    if (starting && job.memory.times(job.cpusPerNode) > node.memory()) {
      return 0;
    }
    if (job.wholeNodes) {
      return job.memory.times(cpus) <= node.memory() ? cpus : 0;
    }
    AllocationUnit unit = job.select.unit();
    boolean corePerTask =
        job.tasksPerCore == 1 && job.cpusPerTask == 1 && unit != AllocationUnit.CPU;
    int charged = corePerTask ? node.cpusPerCore() : 1;
    int step =
        unit == AllocationUnit.CORE
            ? job.threadsOn(node)
            : Math.max(1, node.cpusPer(unit) / charged);
    int left =
        job.tasksPerCore != 1 && unit == AllocationUnit.SOCKET
            ? Math.max(cpus, eligibleCpus(job, node))
            : cpus;
    while (left > 0 && job.memory.times((long) left * charged) > node.memory()) {
      left = Math.max(0, left - step);
    }
    return Math.min(cpus, left - left % job.cpusPerTask);
  }
}
