package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.JobSize;
import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;

/**
 * Applies MaxMemPerCPU, which gives a job more CPUs rather than refuse it, or MaxMemPerNode, which
 * blocks it.
 */
record MaxMemLimit(
    JobNeeds job, MemorySetting limit, Release release, Map<NodeCapacity, NodeSet> types) {

  void apply() {
    if (types.isEmpty()) {
      return;
    }
    long most = limit.amount().mebibytes();
    MemoryAmount asked = job.memory;
    // A job that takes all memory is measured by the partition's first node.
    long perNode =
        asked.isAll()
            ? firstNode().memory()
            : asked.perCpu() ? asked.times(cpusOnNode()) : asked.mebibytes();
    if (!limit.amount().perCpu()) {
      if (perNode > most) {
        job.memoryBreach =
            "It needs " + Words.number(perNode) + " MiB on a node, and " + limit.pair() + ".";
      }
    } else if (asked.perCpu()) {
      widenTasks(JobNeeds.bounded(Math.ceilDiv(asked.mebibytes(), most)));
    } else {
      widenNodes(JobNeeds.bounded(Math.ceilDiv(perNode, most)));
    }
  }

  private void widenTasks(int factor) {
    if (factor <= 1) {
      return;
    }
    job.cpusPerTask = JobNeeds.bounded((long) job.cpusPerTask * factor);
    job.memory = MemoryAmount.perCpu(Math.ceilDiv(job.memory.mebibytes(), factor));
    if (job.size.tasks() > 0) {
      job.cpus = (long) job.size.tasks() * job.cpusPerTask;
    } else {
      job.cpusPerNode = job.cpusPerTask;
      job.raisedForMemory = true;
    }
    job.notes.add(
        limit.pair()
            + " raises each task to "
            + Words.count(job.cpusPerTask, "CPU")
            + ", of "
            + Words.number(job.memory.mebibytes())
            + " MiB each.");
  }

  private void widenNodes(int needed) {
    if (needed <= job.cpusPerNode) {
      return;
    }
    job.cpusPerNode = needed;
    job.raisedForMemory = true;
    int tasks = job.size.tasks();
    int nodes = Math.max(job.statedNodes, Math.max(1, job.partition.minNodes()));
    if (!release.has(Behaviour.MEMORY_LIMIT_WIDENS_TASKS)) {
      job.cpusPerTask =
          job.tasksPerNode > 0 ? Math.ceilDiv(needed, job.tasksPerNode) : job.cpusPerTask;
    } else {
      job.cpus = Math.max(job.cpus, needed);
      if (job.tasksPerNode > 0) {
        job.cpusPerTask = Math.ceilDiv(needed, job.tasksPerNode);
        job.cpusPerNode = job.cpusPerTask * job.tasksPerNode;
      } else if (tasks > 0) {
        job.cpusPerTask = JobNeeds.bounded(Math.ceilDiv((long) needed * nodes, tasks));
        job.cpusPerNode = JobNeeds.bounded((long) job.cpusPerTask * tasks / nodes);
        job.cpus = job.cpusPerNode;
      } else {
        job.cpusPerTask = Math.max(needed, job.cpusPerTask);
      }
    }
    job.notes.add(
        limit.pair()
            + " raises the job to "
            + Words.count(job.cpusPerNode, "CPU")
            + " on each node, to cover its memory.");
  }

  private NodeCapacity firstNode() {
    return Collections.min(
            types.entrySet(), Comparator.comparingInt(type -> type.getValue().first()))
        .getKey();
  }

  /** As far as Slurm can tell before it has chosen nodes. */
  private long cpusOnNode() {
    if (job.exclusive) {
      return release.has(Behaviour.MEMORY_LIMIT_BY_LARGEST_NODE)
          ? types.keySet().stream().mapToInt(type -> type.hardware().cpus()).max().orElse(1)
          : firstNode().hardware().cpus();
    }
    JobSize asked = job.size;
    int spread = asked.maxNodes() > 0 ? Math.ceilDiv(asked.tasks(), asked.maxNodes()) : 1;
    return Math.max(
        job.cpusPerNode, (long) Math.max(1, Math.max(job.tasksPerNode, spread)) * job.cpusPerTask);
  }
}
