package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.release.Behaviour;

/**
 * How many nodes a job may be given in one of Slurm's searches.
 *
 * @param wanted more than the least only for a range such as -N 2-4
 */
record NodeRange(int least, int most, int wanted) {
  /** Reads the job's tasks and GRES, but none of the counts that follow from its nodes. */
  static NodeRange of(JobNeeds job) {
    int tasks = job.size.tasks();
    int forTasks =
        job.tasksPerNode > 0 && !job.select.isLinear() ? Math.ceilDiv(tasks, job.tasksPerNode) : 1;
    int tried = job.search.nodes();
    int least =
        Math.max(Math.max(job.statedNodes, tried), Math.max(job.partition.minNodes(), forTasks));
    int asked = tried > 0 ? tried : job.size.maxNodes();
    if (job.tasksPerGpu > 0 && asked > tasks && !job.release.has(Behaviour.TASKS_CAP_NODE_COUNT)) {
      asked = Math.max(tasks, least);
    }
    int most = Math.min(job.partition.maxNodes(), asked > 0 ? asked : mostForTasks(job, least));
    boolean wantsMost =
        asked > 0 && !job.countsGresInAll() && !job.request.has(JobOption.USE_MIN_NODES);
    return new NodeRange(least, most, wantsMost ? Math.max(least, most) : least);
  }

  private static int mostForTasks(JobNeeds job, int least) {
    int tasks = job.size.tasks();
    boolean tasksCap = job.release.has(Behaviour.TASKS_CAP_NODE_COUNT);
    boolean retryIgnoresTasks = job.release.has(Behaviour.RETRY_IGNORES_TASK_COUNT);
    if (tasks > 0 && tasks < least && tasksCap) {
      return tasks;
    }
    if (!job.size.statesTasks()
        || ((job.countsGresInAll() || job.tasksPerGpu > 0)
            && retryIgnoresTasks
            && job.search.relaxed())) {
      return Integer.MAX_VALUE;
    }
    if (tasksCap) {
      return job.tasksPerNode > 0 ? least : tasks;
    }
    int counted =
        job.submission.constraint().quotas().stream()
            .mapToInt(quota -> JobNeeds.bounded(quota.count()))
            .sum();
    boolean open = job.tasksPerNode > 0 && (!job.countsGresInAll() || retryIgnoresTasks);
    return open ? Integer.MAX_VALUE : Math.max(Math.max(tasks, least), counted);
  }
}
