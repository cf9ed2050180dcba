package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.CPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.EXCLUSIVE;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_SOCKET;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.MEM;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_CPU;
import static dev.slurmloom.analysis.job.request.JobOption.MEM_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NODES;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_GPU;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.OVERSUBSCRIBE;
import static dev.slurmloom.analysis.job.request.JobOption.SEGMENT;
import static dev.slurmloom.analysis.job.request.JobOption.TRES_PER_TASK;

import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.List;

/** The values and pairs of options that sbatch refuses before it asks the controller. */
final class OptionConflicts {
  private static final List<List<JobOption>> EXCLUSIVE_PAIRS =
      List.of(
          List.of(MEM, MEM_PER_CPU),
          List.of(MEM, MEM_PER_GPU),
          List.of(MEM_PER_CPU, MEM_PER_GPU),
          List.of(CPUS_PER_TASK, CPUS_PER_GPU),
          List.of(NTASKS_PER_GPU, GPUS_PER_TASK),
          List.of(NTASKS_PER_GPU, GPUS_PER_SOCKET),
          List.of(NTASKS_PER_GPU, TRES_PER_TASK),
          List.of(NTASKS_PER_GPU, NTASKS_PER_NODE));

  private OptionConflicts() {}

  /** Throws {@link JobRejected} for the first. */
  static void check(JobRequest request, Release release) {
    for (JobOption option : JobOption.values()) {
      if ((option.mustBePositive() || option == NODES)
          && request.has(option)
          && request.count(option) == 0) {
        throw new JobRejected(option.flag() + " must be at least 1.");
      }
    }
    EXCLUSIVE_PAIRS.forEach(pair -> refuseBoth(request, pair.getFirst(), pair.getLast()));
    if (release.has(Behaviour.SHARING_OPTIONS_CONFLICT)) {
      refuseBoth(request, EXCLUSIVE, OVERSUBSCRIBE);
    }
    if (request.cpusInTresPerTask() > 0) {
      refuseBoth(request, TRES_PER_TASK, CPUS_PER_TASK);
      refuseBoth(request, TRES_PER_TASK, CPUS_PER_GPU);
    }
    if (request.text(EXCLUSIVE).equalsIgnoreCase("topo") && !release.has(Behaviour.SEGMENTS)) {
      throw new JobRejected("--exclusive=topo needs Slurm " + Behaviour.SEGMENTS.since() + ".");
    }
    CpuLayout layout = CpuLayout.of(request, release);
    if (layout.threadsPerCore() > 0
        && layout.tasksPerCore() > layout.threadsPerCore()
        && release.has(Behaviour.TASKS_PER_CORE_CHECKED)) {
      throw new JobRejected("--ntasks-per-core cannot be more than --threads-per-core.");
    }
    checkNodeChoices(request, release);
    checkSegment(request, release);
  }

  private static void refuseBoth(JobRequest request, JobOption one, JobOption other) {
    if (request.has(one) && request.has(other)) {
      throw new JobRejected(one.flag() + " and " + other.flag() + " cannot both be given.");
    }
  }

  private static void checkNodeChoices(JobRequest request, Release release) {
    if (request.hasNodeChoices() && !release.has(Behaviour.NODE_COUNT_LISTS)) {
      throw new JobRejected(
          "A choice of node counts needs Slurm " + Behaviour.NODE_COUNT_LISTS.since() + ".");
    }
    if (request.hasNodeChoices() && request.nodeChoices().isEmpty()) {
      throw new JobRejected(
          request.spelt(NODES)
              + " holds no size: Slurm leaves out the upper end of a range with a step.");
    }
  }

  private static void checkSegment(JobRequest request, Release release) {
    int segment = request.count(SEGMENT);
    int size = request.count(NODES);
    if (segment > 0
        && size > segment
        && size % segment != 0
        && release.has(Behaviour.SEGMENT_CHECKED_BY_COMMAND)) {
      throw new JobRejected(
          "--segment=" + segment + " does not divide " + Words.count(size, "node") + ".");
    }
  }
}
