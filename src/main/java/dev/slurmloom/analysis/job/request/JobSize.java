package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NODES;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_NODE;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The counts of nodes, tasks, CPUs and GRES that sbatch works out from a job's options. Each option
 * can settle others: {@code --gpus=8 --gpus-per-node=4} means two nodes. A count is 0 where the job
 * leaves it open.
 */
public final class JobSize {
  private final JobRequest request;
  private final Release release;
  private final List<GresRequest> gres;
  private final boolean statesTasks;
  private CpuLayout layout;
  private int minNodes;
  private int maxNodes;
  private long tasks;
  private long tasksPerNode;
  private long cpusPerTask;
  private long cpus;

  /**
   * Throws {@link JobRejected} if the counts contradict each other.
   *
   * @param listedNodes how many nodes -w names
   */
  JobSize(JobRequest request, int listedNodes, Release release) {
    this.request = request;
    this.release = release;
    this.gres = new ArrayList<>(GresRequest.of(request, release));
    this.layout = CpuLayout.of(request, release);
    this.tasks = request.count(NTASKS);
    this.tasksPerNode = request.count(NTASKS_PER_NODE);
    this.cpusPerTask = request.cpusPerTask();
    countNodes(listedNodes);
    countCpus();
    countTasksForGres();
    if (request.has(CPUS_PER_GPU)
        && gpus() == 0
        && !release.has(Behaviour.CPUS_PER_GPU_NEED_GPUS)) {
      gres.add(new GresRequest("gpu", "", 0, 0, 0, 0));
    }
    gres.replaceAll(this::reconcile);
    raiseCpusForGpus();
    this.statesTasks = tasks > 0;
    if (tasks == 0) {
      tasks = Math.max(1, minNodes) * tasksPerNode;
    }
  }

  private void countNodes(int listed) {
    minNodes =
        request.has(NODES) && release.has(Behaviour.NODELIST_MAY_EXCEED_JOB)
            ? request.count(NODES)
            : Math.max(request.count(NODES), listed);
    maxNodes = request.maxNodes();
    List<Integer> choices = request.nodeChoices();
    minNodes = choices.isEmpty() ? minNodes : choices.getFirst();
    require(
        maxNodes == 0 || minNodes <= maxNodes,
        "It asks for at least " + Words.count(minNodes, "node") + " and at most " + maxNodes + ".");
    if (tasks > 0 && minNodes > 0) {
      maxNodes = (int) (tasks < minNodes ? tasks : Math.min(maxNodes, tasks));
      minNodes = (int) Math.min(minNodes, tasks);
    } else if (tasks > 0 && tasksPerNode > 0 && release.has(Behaviour.NODE_COUNT_FROM_TASKS)) {
      minNodes = (int) Math.ceilDiv(tasks, tasksPerNode);
    }
  }

  private void countCpus() {
    boolean exact = maxNodes == 0 || maxNodes == minNodes;
    int nodes = Math.max(1, minNodes);
    if (tasks == 0 && exact) {
      if (tasksPerNode == 0 && (minNodes > 0 || request.has(JobOption.EXTRA_NODE_INFO))) {
        tasks = nodes * layout.impliedTasks();
      } else if (!release.has(Behaviour.NODE_COUNT_FROM_TASKS)) {
        tasks = nodes * tasksPerNode;
      }
    }
    boolean perNodeCounts = exact || !release.has(Behaviour.NODE_COUNT_FROM_TASKS);
    long planned =
        tasks > 0
            ? tasks
            : tasksPerNode > 0 && perNodeCounts ? nodes * tasksPerNode : exact ? nodes : 1;
    cpus = planned * Math.max(1, cpusPerTask);
  }

  private void countTasksForGres() {
    int tasksPerGpu = request.count(NTASKS_PER_GPU);
    if (tasks == 0 && minNodes > 0 && minNodes == maxNodes) {
      if (tasksPerGpu > 0) {
        tasks = (long) minNodes * tasksPerGpu;
      } else if (gres.stream().anyMatch(each -> each.perTask() > 0)) {
        tasks = minNodes * (tasksPerNode > 0 ? tasksPerNode : cpusPerTask == 0 ? 1 : 0);
      }
    }
    if (tasksPerGpu > 0 && gpus() > 0) {
      tasks = gpus() * tasksPerGpu;
    } else if (tasksPerGpu > 0) {
      require(tasks > 0, "--ntasks-per-gpu needs a number of GPUs, tasks or nodes.");
      require(tasks % tasksPerGpu == 0, "Its tasks are no multiple of --ntasks-per-gpu.");
      gres.add(new GresRequest("gpu", "", tasks / tasksPerGpu, 0, 0, 0));
    }
  }

  /** Checks one GRES's counts against each other, and settles what they imply. */
  private GresRequest reconcile(GresRequest asked) {
    String kind = asked.isGpu() ? "GPUs" : asked.name();
    long perNode = asked.perNode();
    long perSocket = asked.perSocket();
    long perTask = asked.perTask();
    require(
        perSocket == 0 || layout.sockets() > 0,
        "--gpus-per-socket needs --sockets-per-node"
            + (request.has(JobOption.SOCKETS_PER_NODE) ? ", which --hint cancels." : "."));
    require(
        asked.perJob() == 0 || perSocket <= asked.perJob(),
        "It asks for more " + kind + " on each socket than in all.");
    int nodes = (int) quotient(kind, asked.perJob(), "in all", perNode, "for each node");
    if (nodes > 0) {
      require(
          nodes >= minNodes && (maxNodes == 0 || nodes <= maxNodes),
          "Its " + kind + " make " + Words.count(nodes, "node") + ", which its size rules out.");
      minNodes = nodes;
      maxNodes = nodes;
    }
    agree(
        layout.sockets(),
        quotient(kind, perNode, "for each node", perSocket, "for each socket"),
        "sockets on each node");
    tasks =
        agree(tasks, quotient(kind, asked.perJob(), "in all", perTask, "for each task"), "tasks");
    require(
        perTask == 0 || tasks > 0,
        "It asks for " + kind + " for each task, and so needs -n or --gpus.");
    tasksPerNode =
        agree(
            tasksPerNode,
            quotient(kind, perNode, "for each node", perTask, "for each task"),
            "tasks on each node");
    layout =
        layout.withTasksPerSocket(
            bounded(
                agree(
                    layout.tasksPerSocket(),
                    quotient(kind, perSocket, "for each socket", perTask, "for each task"),
                    "tasks on each socket")));
    if (asked.isGpu()) {
      cpusPerTask =
          agree(
              cpusPerTask,
              (long) request.count(CPUS_PER_GPU) * bounded(perTask),
              "CPUs for each task");
    }
    long perJob = perTask > 0 ? bounded(tasks) * perTask : asked.perJob();
    if (perJob > 0) {
      require(
          perJob >= perNode || request.asksWholeNodes(),
          "It asks for more " + kind + " on each node than its tasks use.");
      require(
          perJob >= minNodes,
          "It asks for fewer " + kind + " than nodes, and each node must give it one.");
      maxNodes = (int) Math.min(maxNodes, perJob);
    }
    return asked.withPerJob(perJob);
  }

  private void raiseCpusForGpus() {
    if (release.has(Behaviour.CPUS_PER_GPU_COUNT_IN_TOTAL)) {
      cpus = Math.max(cpus, request.count(CPUS_PER_GPU) * gpus());
    }
    if (tasks > cpus || release.has(Behaviour.TASKS_FROM_GPUS_COUNT_IN_TOTAL)) {
      long each =
          release.has(Behaviour.CPUS_PER_GPU_COUNT_IN_TOTAL) ? cpusPerTask : request.cpusPerTask();
      cpus = Math.max(cpus, bounded(tasks) * Math.max(1, each));
    }
  }

  /** 0 unless both counts are given. */
  private static long quotient(String kind, long whole, String ofWhole, long part, String ofPart) {
    if (whole == 0 || part == 0) {
      return 0;
    }
    require(
        whole % part == 0,
        "It asks for %d %s %s, which is no multiple of its %d %s."
            .formatted(whole, kind, ofWhole, part, ofPart));
    return bounded(whole / part);
  }

  private static long agree(long stated, long implied, String what) {
    require(
        stated == 0 || implied == 0 || stated == implied,
        "It asks for " + stated + " " + what + ", but its GRES come to " + implied + ".");
    return implied > 0 ? implied : stated;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new JobRejected(otherwise);
    }
  }

  /** Keeps products of counts within a long; no cluster has nearly so many of anything. */
  private static int bounded(long count) {
    return (int) Math.min(count, 1 << 30);
  }

  /** The least number in all. */
  public long gpus() {
    return gres.stream()
        .filter(GresRequest::isGpu)
        .mapToLong(gpu -> bounded(gpu.total(Math.max(1, minNodes), layout.sockets())))
        .sum();
  }

  public int minNodes() {
    return minNodes;
  }

  public int maxNodes() {
    return maxNodes;
  }

  public int tasks() {
    return bounded(tasks);
  }

  /** False where {@link #tasks} is only --ntasks-per-node times its least nodes. */
  public boolean statesTasks() {
    return statesTasks;
  }

  /**
   * The sizes of -N 2,4,8; none if its tasks or GPUs rule out the largest, which voids the list.
   */
  public List<Integer> nodeChoices() {
    return maxNodes == request.maxNodes() ? request.nodeChoices() : List.of();
  }

  public int tasksPerNode() {
    return bounded(tasksPerNode);
  }

  public int cpusPerTask() {
    return bounded(cpusPerTask);
  }

  /** The least number in all. */
  public long cpus() {
    return cpus;
  }

  public CpuLayout layout() {
    return layout;
  }

  public List<GresRequest> gres() {
    return List.copyOf(gres);
  }
}
