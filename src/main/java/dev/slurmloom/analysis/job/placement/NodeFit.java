package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.release.Behaviour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Works out what one idle node can give to a job. Tasks, CPUs and GPUs limit each other: a node
 * gives only the GPUs that it has CPUs and memory for, and only the tasks that those GPUs serve.
 * GPUs are taken to be equally near to every socket.
 */
final class NodeFit {
  private static final long NO_LIMIT = Integer.MAX_VALUE;

  private final JobNeeds job;
  private final NodeCapacity node;
  private final long gresElsewhere;
  private final int threads;
  private final List<Long> counts = new ArrayList<>();
  private NodeShortage shortage = NodeShortage.CPUS;
  private int cpus;
  private int cores;
  private int gpuCores;
  private long leastTasks = 1;
  private long mostTasks = NO_LIMIT;

  private NodeFit(JobNeeds job, NodeCapacity node, long gresElsewhere) {
    this.job = job;
    this.node = node;
    this.gresElsewhere = gresElsewhere;
    this.threads = job.askedThreadsOn(node);
  }

  /**
   * Slurm makes fewer checks when it accepts a job than when it starts one.
   *
   * @param gresElsewhere how many of what the job counts in all are left to other nodes
   * @param starting whether to make all checks
   */
  static NodeShare of(JobNeeds job, NodeCapacity node, long gresElsewhere, boolean starting) {
    return new NodeFit(job, node, gresElsewhere).share(starting, Integer.MAX_VALUE);
  }

  /**
   * As if the node offered at most so many CPUs. One GPU is left for each of the job's other nodes.
   */
  static NodeShare within(int mostCpus, JobNeeds job, NodeCapacity node, boolean starting) {
    return new NodeFit(job, node, Math.max(0, job.minNodes - 1)).share(starting, mostCpus);
  }

  static NodeShare of(JobNeeds job, NodeCapacity node, boolean starting) {
    return within(Integer.MAX_VALUE, job, node, starting);
  }

  private NodeShare share(boolean starting, int mostCpus) {
    List<Gres> owned = job.gres.isEmpty() ? List.of() : Gres.parse(node.hardware().gres());
    if (job.gres.stream()
        .anyMatch(gres -> gres.availableIn(owned) < gres.leastOnNode(1, job.tasksPerNode))) {
      return NodeShare.none(NodeShortage.GRES);
    }
    UsableCpus byCores = UsableCpus.of(job, node);
    UsableCpus usable = byCores.withinMemory(job, node, starting);
    cpus = Math.min(usable.cpus(), mostCpus);
    shortage = usable.shortage();
    if (cpus == 0 || job.select.isLinear()) {
      List<Long> perNode = job.gres.stream().map(GresRequest::perNode).toList();
      return new NodeShare(cpus, 0, cpus, perNode, shortage);
    }
    countTasks();
    if (cpus / job.cpusPerTask < leastTasks) {
      return NodeShare.none(shortage);
    }
    mostTasks = Math.min(mostTasks, cpus / job.cpusPerTask);
    if (job.size.tasks() > 0 && job.release.has(Behaviour.TASKS_CAP_NODE_COUNT)) {
      mostTasks = Math.min(mostTasks, job.size.tasks());
    }
    if (!job.gres.isEmpty() && mostTasks < leastTasks) {
      return NodeShare.none(NodeShortage.LAYOUT);
    }
    cores = UsableCpus.cores(job, node);
    for (GresRequest gres : job.gres) {
      Optional<NodeShortage> lack = fit(gres, gres.availableIn(owned));
      if (lack.isPresent()) {
        return NodeShare.none(lack.get());
      }
    }
    int gpuCpus = gpuCores * job.threadsOn(node);
    boolean followsTasks =
        !job.gres.isEmpty()
            && !keepsCpusPerGpu()
            && (job.cpusPerTask > 1 || !job.select.oneTaskPerCore());
    if (followsTasks) {
      cpus = (int) Math.min(cpus, Math.max(mostTasks * job.cpusPerTask, (long) gpuCores * threads));
    }
    return new NodeShare(
        cpus, gpuCpus, job.gres.isEmpty() ? cpus : (int) mostTasks, List.copyOf(counts), shortage);
  }

  /** The first option that says how many tasks go on a node decides. */
  private void countTasks() {
    int tasks = job.size.tasks();
    boolean fixedNodes = job.size.maxNodes() == job.statedNodes;
    if (job.tasksPerNode > 0) {
      tasksBetween(job.tasksPerNode, job.tasksPerNode);
    } else if (job.layout.tasksPerSocket() > 0) {
      long perSocket = job.layout.tasksPerSocket();
      tasksBetween(perSocket, perSocket * node.hardware().sockets());
    } else if (job.tasksPerCore > 0) {
      tasksBetween(job.tasksPerCore, (long) job.tasksPerCore * node.cores());
    } else if (job.tasksPerGpu > 0 && fixedNodes) {
      tasksBetween(tasks / job.statedNodes, tasks / job.statedNodes);
    } else if (job.tasksPerGpu > 0) {
      tasksBetween(
          job.release.has(Behaviour.TASKS_PER_GPU_SPAN_NODES) ? job.tasksPerGpu : tasks, tasks);
    } else if (tasks > 0 && job.size.maxNodes() == 1) {
      tasksBetween(tasks, tasks);
    } else if (tasks == 1 || (fixedNodes && tasks == job.statedNodes)) {
      tasksBetween(1, 1);
    }
  }

  private void tasksBetween(long least, long most) {
    leastTasks = Math.max(1, least);
    mostTasks = most;
  }

  /** Narrows the node's tasks, cores and CPUs to suit one GRES, and notes how many it gives. */
  private Optional<NodeShortage> fit(GresRequest gres, long present) {
    boolean modern = job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS);
    long cpusEach = cpusForEach(gres);
    long least = job.wholeNodes ? present : gres.leastOnNode(1, job.tasksPerNode);
    long byMemory =
        gres.isGpu() && job.memoryPerGpu > 0 && job.select.tracksMemory()
            ? node.memory() / job.memoryPerGpu
            : Long.MAX_VALUE;
    long byCores =
        cpusEach > 0 && (job.tasksPerGpu == 0 || !job.wholeNodes)
            ? (long) UsableCpus.cores(job, node) * node.cpusPerCore() / cpusEach
            : Long.MAX_VALUE;
    long onSockets = gres.perSocket() * job.layout.sockets();
    if (byMemory < Math.max(least, onSockets)) {
      return Optional.of(NodeShortage.MEMORY_PER_GPU);
    }
    if (byCores < Math.max(least, onSockets)) {
      return Optional.of(NodeShortage.CPUS_PER_GPU);
    }
    long count = Math.min(present, Math.min(byMemory, byCores));
    if (gres.perNode() > 0) {
      count = Math.min(count, gres.perNode());
    }
    if (gres.perJob() > 0
        && modern
        && (!job.wholeNodes || Math.min(byMemory, byCores) < Long.MAX_VALUE)) {
      count = Math.min(count, Math.max(1, gres.perJob() - gresElsewhere));
    }
    if (cpusEach == 0 && modern && missesMinCpus(gres, count)) {
      return Optional.of(NodeShortage.MINCPUS);
    }
    if (cpusEach == 0 && modern && !job.search.relaxed()) {
      cpusEach = evenCpusForEach(gres);
    }
    if (cpusEach > 0) {
      count = Math.min(count, cpus / cpusEach);
    }
    if (count < gres.leastOnNode(0, 1)) {
      return Optional.of(shortage == NodeShortage.MEMORY ? shortage : NodeShortage.CPUS_PER_GPU);
    }
    long tasksBefore = mostTasks;
    count = fitTasks(gres, count, modern ? cpusEach : 0);
    if (mostTasks < tasksBefore) {
      shortage =
          cpusEach > 0 && gres.perTask() == 0 ? NodeShortage.CPUS_PER_GPU : NodeShortage.GRES;
    }
    if (mostTasks == 0) {
      return Optional.of(shortage);
    }
    return fitCores(gres, count, cpusEach);
  }

  /**
   * With GPUs counted in all, Slurm first sets aside only the CPUs of the tasks that go with the
   * node's GPUs. If those are fewer than the job needs on a node, it gives the node up for good.
   */
  private boolean missesMinCpus(GresRequest gres, long count) {
    // The search for a single node starts afresh when it relaxes.
    long even = job.addsUpGpus() && job.search.relaxed() ? 0 : evenCpusForEach(gres) * count;
    if (even > 0 && even < job.tasksPerNode) {
      return true;
    }
    if (gres.perJob() == 0 || job.cpusPerNode <= leastTasks * job.cpusPerTask) {
      return false;
    }
    return even > 0
        ? Math.ceilDiv(even, threads) * threads < job.cpusPerNode
        : job.size.statesTasks()
            && job.release.has(Behaviour.TASKS_CAP_NODE_COUNT)
            && (long) job.size.tasks() * job.cpusPerTask < job.cpusPerNode;
  }

  /** The count of the GRES that the tasks which are left can use. */
  private long fitTasks(GresRequest gres, long available, long cpusEach) {
    long count = available;
    if (cpusEach > 0) {
      long theirCpus = cpusEach * count;
      mostTasks =
          theirCpus < Math.max(leastTasks * job.cpusPerTask, job.cpusPerNode)
              ? leastTasks
              : Math.min(mostTasks, theirCpus / job.cpusPerTask);
    }
    boolean modern = job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS);
    if (gres.perTask() > 0) {
      mostTasks = Math.min(mostTasks, count / gres.perTask());
      count = gres.perNode() == 0 && modern ? mostTasks * gres.perTask() : count;
    }
    if (job.tasksPerGpu > 0 && modern) {
      long served = Math.min(count, mostTasks / job.tasksPerGpu);
      mostTasks = served * job.tasksPerGpu;
      count = gres.perNode() == 0 ? served : count;
    }
    mostTasks -= mostTasks % leastTasks;
    return count;
  }

  /** Keeps only the cores that the tasks and the GRES need. */
  private Optional<NodeShortage> fitCores(GresRequest gres, long count, long cpusEach) {
    long taskCpus =
        job.tasksPerCore == 1
            ? (long) Math.ceilDiv(job.cpusPerTask, threads) * threads
            : job.cpusPerTask;
    mostTasks = Math.min(mostTasks, (long) cores * threads / taskCpus);
    long needed = Math.ceilDiv(mostTasks * taskCpus, threads);
    if (cpusEach > 0) {
      long served =
          gres.perNode() > 0
              ? gres.perNode()
              : gres.perSocket() > 0
                  ? gres.perSocket() * node.hardware().sockets()
                  : gres.perTask() > 0 ? gres.perTask() * mostTasks : count;
      needed = Math.max(needed, Math.ceilDiv(served * cpusEach, threads));
      // The job's next GRES finds no more tasks than these GPUs bring CPUs.
      if (job.gres.size() > 1 && job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS)) {
        mostTasks = Math.min(mostTasks, served * cpusEach);
      }
    }
    if (job.bindsGres) {
      needed = Math.max(needed, node.hardware().sockets());
    }
    if (mostTasks == 0 || needed > cores || (job.bindsGres && needed * threads > cpus)) {
      return Optional.of(cpusEach > 0 ? NodeShortage.CPUS_PER_GPU : shortage);
    }
    cpus = Math.min(cpus, (int) needed * threads - (needed < cores ? lostToTrimming() : 0));
    cores = (int) needed;
    if (job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS)
        && (job.bindsGres || (gres.isGpu() && keepsCpusPerGpu()))) {
      gpuCores = cores;
    }
    counts.add(cpusEach > 0 ? Math.min(count, cpus / cpusEach) : count);
    return Optional.empty();
  }

  /** 22.05 takes whole cores off the CPUs that whole tasks fill, which can leave half a core. */
  private int lostToTrimming() {
    return job.tasksPerNode > 0
            && !job.countsGresInAll()
            && job.release.has(Behaviour.GRES_TRIMS_CPUS_BY_CORE)
        ? Math.floorMod(-(cpus - cpus % job.cpusPerTask), threads)
        : 0;
  }

  /** --ntasks-per-gpu overrides DefCpuPerGPU, but not --cpus-per-gpu. */
  private boolean keepsCpusPerGpu() {
    return job.cpusPerGpu > 0 && (job.tasksPerGpu == 0 || job.request.has(JobOption.CPUS_PER_GPU));
  }

  private long cpusForEach(GresRequest gres) {
    return gres.isGpu() && keepsCpusPerGpu()
        ? job.cpusPerGpu
        : (long) job.tasksPerGpu * job.cpusPerTask;
  }

  /** The CPUs for each GPU if the job's tasks and GPUs divide evenly, and else 0. */
  private long evenCpusForEach(GresRequest gres) {
    long tasks = job.size.tasks();
    long inAll = gres.perJob();
    if (tasks == 0 || inAll == 0 || (tasks % inAll != 0 && inAll % tasks != 0)) {
      return 0;
    }
    return tasks * job.cpusPerTask % inAll == 0 ? tasks * job.cpusPerTask / inAll : 0;
  }
}
