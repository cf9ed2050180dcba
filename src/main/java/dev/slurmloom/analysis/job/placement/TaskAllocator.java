package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Deals a job's tasks over its chosen nodes, and works out the CPUs, GPUs and memory that it then
 * holds on each.
 */
record TaskAllocator(JobNeeds job, NodeCapacities capacities) {
  private record Held(int cpus, long gpus, long memory) {}

  /** Empty if the tasks find no room, or rounding up CPUs takes more memory than a node has. */
  Optional<List<JobOutcome.Share>> allocate(SortedMap<Integer, NodeShare> setAside) {
    int[] nodes = setAside.keySet().stream().mapToInt(node -> node).toArray();
    List<NodeShare> shares = List.copyOf(setAside.values());
    int[] tasks = deal(nodes, shares);
    boolean overcommitted = !hasRoomForTasks(setAside);
    if (overcommitted && job.release.has(Behaviour.TASKS_NEVER_OVERCOMMITTED)) {
      return Optional.empty();
    }
    if (isShortOfTasks(setAside)) {
      return Optional.empty();
    }
    long[] gpus = dealGpus(shares, tasks);
    Map<Held, BitSet> alike = new LinkedHashMap<>();
    for (int i = 0; i < nodes.length; i++) {
      NodeCapacity node = capacities.capacity(nodes[i]);
      NodeShare share = shares.get(i);
      long used =
          overcommitted
              ? share.cpus()
              : Math.max((long) tasks[i] * job.cpusPerTask, share.gpuCpus());
      Held held = held(node, (int) Math.min(share.cpus(), used), gpus[i]);
      if (held.memory > node.memory() && !job.memory.isAll() && !job.holdsMemoryByGpu()) {
        return Optional.empty();
      }
      alike.computeIfAbsent(held, _ -> new BitSet()).set(nodes[i]);
    }
    return Optional.of(
        alike.entrySet().stream().map(each -> share(each.getValue(), each.getKey())).toList());
  }

  /** Whether its GPUs take more nodes than it has tasks, so that one would be left with no CPU. */
  boolean isShortOfTasks(SortedMap<Integer, NodeShare> setAside) {
    return (job.countsGresInAll() || job.tasksPerGpu > 0)
        && !job.wholeNodes
        && job.select.unit() != AllocationUnit.CPU
        && tasks(setAside.size()) < setAside.size()
        && setAside.values().stream().anyMatch(share -> share.gpuCpus() == 0);
  }

  boolean hasRoomForTasks(SortedMap<Integer, NodeShare> setAside) {
    return job.wholeNodes || dealsAllTasks(setAside);
  }

  boolean dealsAllTasks(SortedMap<Integer, NodeShare> setAside) {
    int[] nodes = setAside.keySet().stream().mapToInt(node -> node).toArray();
    return Arrays.stream(deal(nodes, List.copyOf(setAside.values()))).sum() >= tasks(nodes.length);
  }

  private static JobOutcome.Share share(BitSet nodes, Held held) {
    return new JobOutcome.Share(NodeSet.of(nodes), held.cpus, held.memory, held.gpus);
  }

  /** Whether a node that offers the job some CPUs lacks the memory once they are rounded up. */
  boolean overflows(NodeCapacity node, int offered) {
    return offered > 0
        && !job.memory.isAll()
        && !job.holdsMemoryByGpu()
        && held(node, (int) Math.min(offered, job.cpus), 0).memory > node.memory();
  }

  /** One task for each node, then a core's worth in turn for as long as they have room. */
  private int[] deal(int[] nodes, List<NodeShare> shares) {
    int width = job.cpusPerTask;
    long left = tasks(nodes.length) - nodes.length;
    int[] tasks = new int[nodes.length];
    Arrays.fill(tasks, 1);
    // Where GPUs are not counted by task, they only say where tasks go first.
    boolean byTask = job.gres.stream().anyMatch(gres -> gres.perTask() > 0);
    for (boolean nearGpus : byTask ? List.of(true) : List.of(true, false)) {
      int[] room = shares.stream().mapToInt(share -> room(share, nearGpus)).toArray();
      int[] open = IntStream.range(0, nodes.length).toArray();
      for (boolean first = nearGpus; left > 0 && open.length > 0; first = false) {
        for (int i : open) {
          int threads = capacities.capacity(nodes[i]).cpusPerCore();
          int turn = first ? width % threads / width : Math.max(1, threads / width);
          int more = (int) Math.min(left, Math.clamp(room[i] - tasks[i], 0, turn));
          tasks[i] += more;
          left -= more;
        }
        open = Arrays.stream(open).filter(i -> room[i] > tasks[i]).toArray();
      }
    }
    return tasks;
  }

  private int room(NodeShare share, boolean nearGpus) {
    int tasks = Math.min(share.cpus() / job.cpusPerTask, nearGpus ? share.tasks() : share.cpus());
    return job.tasksPerNode > 0 ? Math.min(tasks, job.tasksPerNode) : tasks;
  }

  private long tasks(int nodes) {
    int stated = job.size.tasks();
    boolean bounded = job.release.has(Behaviour.TASK_COUNT_BOUNDS_CPUS);
    if (bounded && job.size.statesTasks() && job.countsGresInAll()) {
      return stated;
    }
    if (job.tasksPerNode > 0 && (bounded || job.cpusPerTask > 1 || job.cpusPerGpu == 0)) {
      return (long) job.tasksPerNode * nodes;
    }
    long cpus = Math.max(Math.max(job.cpus, job.gpuCpus(nodes)), (long) nodes * job.cpusPerNode);
    return stated > 0 && bounded
        ? stated
        : Math.max(cpus, job.tasksPerGpu * job.size.gpus()) / job.cpusPerTask;
  }

  /**
   * Of GPUs that are counted for the whole job, each node gets its least, and the rest fill the
   * nodes in turn.
   */
  private long[] dealGpus(List<NodeShare> shares, int[] tasks) {
    long[] gpus = new long[tasks.length];
    for (int kind = 0; kind < job.gres.size(); kind++) {
      GresRequest gpu = job.gres.get(kind);
      if (!gpu.isGpu()) {
        continue;
      }
      int index = kind;
      long[] least = new long[tasks.length];
      Arrays.setAll(
          least,
          i ->
              Math.min(
                  gpu.leastOnNode(job.layout.sockets(), tasks[i]),
                  shares.get(i).gres().get(index)));
      long left = gpu.perJob() - Arrays.stream(least).sum();
      for (int i = 0; i < tasks.length; i++) {
        long more = Math.max(0, Math.min(left, shares.get(i).gres().get(kind) - least[i]));
        gpus[i] += least[i] + more;
        left -= more;
      }
    }
    return gpus;
  }

  private Held held(NodeCapacity node, int used, long askedGpus) {
    long gpus = job.exclusive ? node.hardware().gpus() : askedGpus;
    if (!job.wholeNodes && job.select.unit() == AllocationUnit.SOCKET) {
      SocketAllocation sockets =
          SocketAllocation.of(
              node, UsableCpus.eligibleCpus(job, node), wholeCores(node, used), job.cpusPerTask);
      return new Held(sockets.charged(), gpus, memory(node, sockets.bound(), gpus));
    }
    int all = job.select.isLinear() ? node.hardware().cpus() : node.cpus();
    int cpus =
        job.wholeNodes
            ? all
            : job.select.unit() == AllocationUnit.CPU ? used : wholeCores(node, used);
    return new Held(cpus, gpus, memory(node, cpus, gpus));
  }

  private int wholeCores(NodeCapacity node, int used) {
    int threads = job.threadsOn(node);
    return node.cpusPerCore()
        * (job.tasksPerCore == 1 && job.cpusPerGpu == 0
            ? Math.ceilDiv(used, job.cpusPerTask) * Math.ceilDiv(job.cpusPerTask, threads)
            : Math.ceilDiv(used, threads));
  }

  private long memory(NodeCapacity node, int cpus, long gpus) {
    if (!job.select.tracksMemory()) {
      return 0;
    }
    if (job.select.isLinear() && job.memory.isAll()) {
      return node.hardware().realMemory();
    }
    if (job.holdsMemoryByGpu()) {
      return MemoryAmount.perNode(job.memoryPerGpu).times(gpus);
    }
    // The threads that --threads-per-core leaves idle are charged, but bring no memory.
    boolean byCpu = job.select.unit() == AllocationUnit.CPU && !job.wholeNodes;
    return job.memory.on(node, byCpu ? cpus : cpus * job.askedThreadsOn(node) / node.cpusPerCore());
  }
}
