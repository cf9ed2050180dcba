package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.memory.NodeCapacity;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.release.Behaviour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * The nodes that a job has been given so far, and what it still lacks. Each node is filled before
 * the next, except for what the remaining ones must be left.
 */
final class ChosenNodes {
  private final JobNeeds job;
  private final int minNodes;
  private final SortedMap<Integer, NodeShare> shares = new TreeMap<>();
  private final Map<Integer, NodeShare> tried = new HashMap<>();
  private final long[] gresLeft;
  private long cpusLeft;

  /** The CPUs that it may still be given: more than it lacks, where GPUs bring their own. */
  private long cpuBudget;

  private long tasksLeft;

  ChosenNodes(JobNeeds job, NodePicker.Goal goal) {
    this.job = job;
    this.minNodes = goal.minNodes();
    this.gresLeft = job.gres.stream().mapToLong(GresRequest::perJob).toArray();
    this.cpusLeft = goal.cpus();
    this.cpuBudget =
        Math.max(
            Math.max(cpusLeft, (long) job.gpuCpusPerNode() * goal.wantedNodes()),
            job.gpuCpus(job.statedNodes));
    this.tasksLeft =
        job.tasksPerNode > 0 && job.cpusPerTask > 1
            ? (long) job.tasksPerNode * goal.maxNodes()
            : cpuBudget / job.cpusPerTask;
  }

  SortedMap<Integer, NodeShare> shares() {
    return shares;
  }

  /** The chosen nodes, and those that proved to be of no use. */
  Map<Integer, NodeShare> tried() {
    return tried;
  }

  int size() {
    return shares.size();
  }

  long cpusLeft() {
    return cpusLeft;
  }

  boolean lacksResources() {
    return cpusLeft > 0 || Arrays.stream(gresLeft).anyMatch(left -> left > 0);
  }

  /** Whether so many more of each of the job's GRES would be enough. */
  boolean gresMetBy(IntToLongFunction more) {
    return IntStream.range(0, gresLeft.length).allMatch(i -> more.applyAsLong(i) >= gresLeft[i]);
  }

  /** False if the node is of no use for what is left. */
  boolean add(int node, NodeCapacity capacity, NodeShare usable) {
    int others = Math.max(0, minNodes - size() - 1);
    NodeShare share = job.wholeNodes ? usable : withinBudget(capacity, usable, others);
    if (job.countsGresInAll()) {
      share = withGresLeft(share, others);
    }
    tried.put(node, share);
    if (share.cpus() == 0) {
      return false;
    }
    shares.put(node, share);
    cpusLeft -= share.cpus();
    cpuBudget -= share.cpus();
    for (int i = 0; i < gresLeft.length; i++) {
      gresLeft[i] -= share.gres().get(i);
    }
    return true;
  }

  private NodeShare withinBudget(NodeCapacity capacity, NodeShare share, int others) {
    int leastOfEach =
        job.select.unit() == AllocationUnit.SOCKET
            ? capacity.cpusPer(AllocationUnit.SOCKET)
            : job.threadsOn(capacity);
    long spare = cpuBudget - (long) others * leastOfEach;
    int forGpus = share.gpuCpus() > 0 ? share.gpuCpus() : job.gpuCpusPerNode();
    return share.cpus() > spare
        ? share.withCpus((int) Math.max(spare, Math.max(job.cpusPerNode, forGpus)))
        : share;
  }

  /** Cuts a share down to the tasks and the GRES that the job has left to place. */
  private NodeShare withGresLeft(NodeShare share, int others) {
    boolean byTasks = job.release.has(Behaviour.GPU_DEFAULT_CAPS_CPUS);
    long fitting = share.cpus() / job.cpusPerTask;
    long tasks =
        Math.min(
            share.tasks(),
            Math.max(1, tasksLeft < others ? fitting : Math.min(tasksLeft - others, fitting)));
    boolean fewerTasks = byTasks && tasks < share.tasks();
    if (fewerTasks && job.tasksPerGpu > 0 && job.gpus().allMatch(gpu -> gpu.perNode() == 0)) {
      tasks -= tasks % job.tasksPerGpu;
    }
    long taskCpus = Math.max(tasks * job.cpusPerTask, job.cpusPerNode);
    if (byTasks && (tasks == 0 || share.cpus() < taskCpus)) {
      return NodeShare.none(share.shortage());
    }
    int cpus = share.cpus();
    List<Long> counts = new ArrayList<>();
    for (int i = 0; i < gresLeft.length; i++) {
      GresRequest gres = job.gres.get(i);
      long count = share.gres().get(i);
      boolean followsTasks = gres.perTask() > 0 || job.tasksPerGpu > 0;
      if (fewerTasks && followsTasks && gres.perNode() == 0) {
        count =
            Math.min(count, gres.perTask() > 0 ? tasks * gres.perTask() : tasks / job.tasksPerGpu);
      }
      if (gres.isGpu() && gres.perJob() > 0 && job.request.has(JobOption.CPUS_PER_GPU)) {
        count = Math.min(count, share.cpus() / job.cpusPerGpu);
        long theirs = count * job.cpusPerGpu;
        cpus = theirs > (byTasks ? taskCpus : 0) ? (int) theirs : cpus;
      }
      counts.add(count);
    }
    tasksLeft -= tasks;
    return new NodeShare(
        cpus, share.gpuCpus(), byTasks ? (int) tasks : share.tasks(), counts, share.shortage());
  }
}
