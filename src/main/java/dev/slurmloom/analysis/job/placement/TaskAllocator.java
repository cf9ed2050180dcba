package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Deals a job's tasks over its chosen nodes, and works out the CPUs and memory that it then holds
 * on each.
 */
record TaskAllocator(JobNeeds job, NodeCapacities inventory, Release release) {
  private record Held(int cpus, long memory) {}

  /** Empty if rounding up to whole cores, sockets or nodes takes more memory than a node has. */
  Optional<List<JobOutcome.Share>> allocate(SortedMap<Integer, Integer> setAside) {
    int[] nodes = setAside.keySet().stream().mapToInt(node -> node).toArray();
    int[] room = setAside.values().stream().mapToInt(cpus -> cpus).toArray();
    int[] used = deal(nodes, room);
    if (!job.wholeNodes
        && Arrays.stream(used).mapToLong(cpus -> Math.ceilDiv(cpus, job.cpusPerTask)).sum()
            < tasks(nodes.length)) {
      if (release.has(Behaviour.TASKS_NEVER_OVERCOMMITTED)) {
        return Optional.empty();
      }
      used = room;
    }
    Map<Held, BitSet> alike = new LinkedHashMap<>();
    for (int i = 0; i < nodes.length; i++) {
      NodeCapacity node = inventory.capacity(nodes[i]);
      Held held = held(node, Math.max(used[i], job.gpuCpus));
      if (held.memory > node.memory() && !job.memory.isAll()) {
        return Optional.empty();
      }
      alike.computeIfAbsent(held, _ -> new BitSet()).set(nodes[i]);
    }
    return Optional.of(
        alike.entrySet().stream()
            .map(
                share ->
                    new JobOutcome.Share(
                        NodeSet.of(share.getValue()), share.getKey().cpus, share.getKey().memory))
            .toList());
  }

  /** Whether a node that offers the job some CPUs lacks the memory once they are rounded up. */
  boolean overflows(NodeCapacity node, int offered) {
    return offered > 0
        && !job.memory.isAll()
        && held(node, (int) Math.min(offered, job.cpus)).memory > node.memory();
  }

  /** One task for each node, then a core's worth in turn for as long as they have room. */
  private int[] deal(int[] nodes, int[] room) {
    int width = job.cpusPerTask;
    long left = tasks(nodes.length) - nodes.length;
    int[] used = Arrays.stream(room).map(cpus -> Math.min(cpus, width)).toArray();
    int[] open = IntStream.range(0, job.wholeNodes ? 0 : nodes.length).toArray();
    for (boolean first = true; left > 0 && open.length > 0; first = false) {
      for (int i : open) {
        int threads = inventory.capacity(nodes[i]).cpusPerCore();
        int turn = first ? used[i] % threads / width : Math.max(1, threads / width);
        int more = (int) Math.min(left, Math.min(turn, (limit(room[i]) - used[i]) / width));
        used[i] += more * width;
        left -= more;
      }
      open = Arrays.stream(open).filter(i -> limit(room[i]) - used[i] >= width).toArray();
    }
    return used;
  }

  private int limit(int room) {
    return job.tasksPerNode > 0 ? Math.min(room, job.tasksPerNode * job.cpusPerTask) : room;
  }

  private long tasks(int nodes) {
    if (job.tasksPerNode > 0) {
      return (long) job.tasksPerNode * nodes;
    }
    return job.submission.tasks() > 0 && release.has(Behaviour.TASK_COUNT_BOUNDS_CPUS)
        ? job.submission.tasks()
        : Math.max(job.cpus, (long) nodes * job.cpusPerNode) / job.cpusPerTask;
  }

  private Held held(NodeCapacity node, int used) {
    if (!job.wholeNodes && job.select.unit() == AllocationUnit.SOCKET) {
      SocketAllocation use =
          SocketAllocation.of(
              node, UsableCpus.eligibleCpus(job, node), wholeCores(node, used), job.cpusPerTask);
      return new Held(use.charged(), memory(node, use.bound()));
    }
    int all = job.select.isLinear() ? node.hardware().cpus() : node.cpus();
    int cpus =
        job.wholeNodes
            ? all
            : job.select.unit() == AllocationUnit.CPU ? used : wholeCores(node, used);
    return new Held(cpus, memory(node, cpus));
  }

  private int wholeCores(NodeCapacity node, int used) {
    int threads = node.cpusPerCore();
    return threads
        * (job.select.oneTaskPerCore()
            ? Math.ceilDiv(used, job.cpusPerTask) * Math.ceilDiv(job.cpusPerTask, threads)
            : Math.ceilDiv(used, threads));
  }

  private long memory(NodeCapacity node, int cpus) {
    if (!job.select.tracksMemory()) {
      return 0;
    }
    if (job.select.isLinear() && job.memory.isAll()) {
      return node.hardware().realMemory();
    }
    return job.memoryPerGpu > 0 ? job.gpuMemoryOn(node) : job.memory.on(node, cpus);
  }
}
