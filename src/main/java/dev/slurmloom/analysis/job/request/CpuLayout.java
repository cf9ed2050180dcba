package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.CORES_PER_SOCKET;
import static dev.slurmloom.analysis.job.request.JobOption.EXTRA_NODE_INFO;
import static dev.slurmloom.analysis.job.request.JobOption.HINT;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_CORE;
import static dev.slurmloom.analysis.job.request.JobOption.NTASKS_PER_SOCKET;
import static dev.slurmloom.analysis.job.request.JobOption.SOCKETS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.THREADS_PER_CORE;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a job asks of a node's sockets, cores and threads. Each is 0 where it asks nothing.
 *
 * @param threadsPerCore the least that a node must have, and the most that the job uses
 * @param allThreads whether --hint=multithread lifts CR_ONE_TASK_PER_CORE
 */
public record CpuLayout(
    int sockets,
    int coresPerSocket,
    int threadsPerCore,
    int tasksPerSocket,
    int tasksPerCore,
    boolean allThreads) {

  static CpuLayout of(JobRequest request, Release release) {
    String[] shape = (request.text(EXTRA_NODE_INFO) + "::").split(":", -1);
    int sockets = countOr(request, SOCKETS_PER_NODE, shape[0]);
    int cores = countOr(request, CORES_PER_SOCKET, shape[1]);
    int threads = countOr(request, THREADS_PER_CORE, shape[2]);
    boolean allThreads = false;
    // sbatch drops a hint beside any option that says the same.
    if (request.has(HINT)
        && Stream.of(NTASKS_PER_CORE, THREADS_PER_CORE, EXTRA_NODE_INFO).noneMatch(request::has)
        && !(sockets + cores > 0 && release.has(Behaviour.HINT_YIELDS_TO_SHAPE))) {
      sockets = 0;
      cores = 0;
      for (String hint : request.text(HINT).toLowerCase(Locale.ROOT).split(",", -1)) {
        allThreads |= hint.equals("multithread");
        threads = hint.isEmpty() || hint.equals("multithread") ? 0 : 1;
        cores = hint.equals("compute_bound") ? 0 : hint.equals("memory_bound") ? 1 : cores;
      }
    }
    return new CpuLayout(
        sockets,
        cores,
        threads,
        request.count(NTASKS_PER_SOCKET),
        request.count(NTASKS_PER_CORE),
        allThreads);
  }

  private static int countOr(JobRequest request, JobOption option, String range) {
    return request.has(option) ? request.count(option) : JobRequest.firstNumber(range);
  }

  CpuLayout withTasksPerSocket(int tasks) {
    return new CpuLayout(sockets, coresPerSocket, threadsPerCore, tasks, tasksPerCore, allThreads);
  }

  /** The tasks of each node that the shape stands for where a job names none; 0 without a shape. */
  long impliedTasks() {
    return sockets + coresPerSocket + threadsPerCore == 0
        ? 0
        : (long) Math.max(1, sockets) * Math.max(1, coresPerSocket) * Math.max(1, threadsPerCore);
  }

  public boolean suits(Hardware node) {
    return sockets <= node.sockets()
        && coresPerSocket <= node.coresPerSocket()
        && threadsPerCore <= node.threadsPerCore();
  }

  /** Such as {@code 2 sockets, 4 tasks per socket}. */
  public String label() {
    List<String> parts = new ArrayList<>();
    add(parts, sockets, "socket", "");
    add(parts, coresPerSocket, "core", " per socket");
    add(parts, threadsPerCore, "thread", " per core");
    add(parts, tasksPerSocket, "task", " per socket");
    add(parts, tasksPerCore, "task", " per core");
    return String.join(", ", parts);
  }

  private static void add(List<String> parts, int count, String noun, String per) {
    if (count > 0) {
      parts.add(Words.count(count, noun) + per);
    }
  }
}
