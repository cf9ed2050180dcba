package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.release.Behaviour;
import java.util.List;

/**
 * The CPUs that one idle node can give to a job.
 *
 * @param shortage what keeps that below the node's own count, or at 0
 */
record UsableCpus(int cpus, Shortage shortage) {
  enum Shortage {
    CPUS,
    CPU_LIMIT,
    GPU_DEFAULT,
    GRES,
    MEMORY
  }

  /**
   * Slurm makes fewer checks when it accepts a job than when it starts one.
   *
   * @param starting whether to make them all
   */
  static UsableCpus of(JobNeeds job, NodeCapacity node, boolean starting) {
    List<Gres> owned = job.gres.isEmpty() ? List.of() : Gres.parse(node.hardware().gres());
    if (job.gres.stream().anyMatch(gres -> gres.availableIn(owned) < gres.count())) {
      return new UsableCpus(0, Shortage.GRES);
    }
    if (!isLargeEnough(job, node)) {
      return new UsableCpus(
          0, job.cpusPerNode > node.hardware().cpus() ? Shortage.CPUS : Shortage.MEMORY);
    }
    if (job.select.isLinear()) {
      int cpus = node.hardware().cpus();
      return starting && job.select.tracksMemory() && job.memory.on(node, cpus) > node.memory()
          ? new UsableCpus(0, Shortage.MEMORY)
          : new UsableCpus(
              job.tasksPerNode > 0
                  ? Math.min(cpus, JobNeeds.bounded((long) job.tasksPerNode * job.cpusPerTask))
                  : cpus,
              Shortage.CPUS);
    }
    int cpus = cpusForTasks(job, node);
    long limit = job.partition.attributes().number("MaxCPUsPerNode").orElse(Long.MAX_VALUE);
    UsableCpus offer =
        cpus == 0 || node.cpus() <= limit
            ? new UsableCpus(cpus, Shortage.CPUS)
            : new UsableCpus(
                job.barredByCpuLimit ? 0 : (int) Math.min(cpus, limit), Shortage.CPU_LIMIT);
    offer = offer.ifEnoughFor(job);
    int withMemory =
        job.select.tracksMemory() ? cpusWithMemory(job, node, offer.cpus, starting) : offer.cpus;
    offer =
        withMemory < offer.cpus
            ? new UsableCpus(withMemory, Shortage.MEMORY).ifEnoughFor(job)
            : offer;
    return offer.withinGpuDefault(job);
  }

  /** Slurm's first, coarse test, which it makes even where memory is not scheduled. */
  static boolean isLargeEnough(JobNeeds job, NodeCapacity node) {
    return job.cpusPerNode <= node.hardware().cpus()
        && job.memory.mebibytes() <= node.hardware().realMemory();
  }

  private UsableCpus ifEnoughFor(JobNeeds job) {
    return cpus >= Math.max(job.cpusOfLeastTasks(), job.gpuCpus)
        ? this
        : new UsableCpus(0, shortage);
  }

  /** DefCpuPerGPU is also a ceiling, but for tasks that are bound to the node. */
  private UsableCpus withinGpuDefault(JobNeeds job) {
    long most = Math.max(job.cpusOfLeastTasks(), job.gpuCpus);
    return job.gpuCpus > 0 && cpus > most && job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS)
        ? new UsableCpus((int) most, Shortage.GPU_DEFAULT)
        : this;
  }

  /**
   * The CPUs from which the job's are chosen: on newer releases, only as many as whole tasks fill.
   */
  static int eligibleCpus(JobNeeds job, NodeCapacity node) {
    return job.release.has(Behaviour.CORES_FROM_FIRST_SOCKET)
        ? cpusForTasks(job, node)
        : node.cpus();
  }

  private static int cpusForTasks(JobNeeds job, NodeCapacity node) {
    long perSocket = job.partition.attributes().number("MaxCPUsPerSocket").orElse(Long.MAX_VALUE);
    int cores =
        perSocket >= node.cpusPerSocket()
            ? node.cores()
            : (int)
                Math.min(node.cores(), perSocket / node.cpusPerCore() * node.hardware().sockets());
    int all = cores * node.cpusPerCore();
    int tasks =
        job.select.oneTaskPerCore()
            ? cores / Math.ceilDiv(job.cpusPerTask, node.cpusPerCore())
            : all / job.cpusPerTask;
    if (tasks < job.tasksPerNode || all < job.cpusPerNode) {
      return 0;
    }
    if (job.packsCores()) {
      tasks = job.tasksPerNode;
    }
    boolean wholeTasks =
        job.gres.isEmpty()
            && (job.tasksPerNode > 0 || job.release.has(Behaviour.CORES_FROM_FIRST_SOCKET));
    int cpus = wholeTasks || job.select.oneTaskPerCore() ? tasks * job.cpusPerTask : all;
    return job.raised ? Math.max(cpus, job.cpusPerNode) : cpus;
  }

  private static int cpusWithMemory(
      JobNeeds job, NodeCapacity node, int offered, boolean starting) {
    if (job.memoryPerGpu > 0) {
      return job.gpuMemoryOn(node) <= node.memory() ? offered : 0;
    }
    if (!job.memory.perCpu()) {
      return job.memory.mebibytes() <= node.memory() ? offered : 0;
    }
    if (starting && job.memory.times(job.cpusPerNode) > node.memory()) {
      return 0;
    }
    if (job.wholeNodes) {
      return job.memory.times(offered) <= node.memory() ? offered : 0;
    }
    int step = node.cpusPer(job.select.unit());
    int charged = job.select.oneTaskPerCore() && job.cpusPerTask == 1 ? node.cpusPerCore() : 1;
    int cpus =
        offered > 0 && !job.select.oneTaskPerCore() && job.select.unit() == AllocationUnit.SOCKET
            ? Math.max(offered, eligibleCpus(job, node))
            : offered;
    while (cpus > 0 && job.memory.times((long) cpus * charged) > node.memory()) {
      cpus = Math.max(0, cpus - step / charged);
    }
    return Math.min(offered, cpus - cpus % job.cpusPerTask);
  }
}
