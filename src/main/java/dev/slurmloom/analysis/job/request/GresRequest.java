package dev.slurmloom.analysis.job.request;

import static dev.slurmloom.analysis.job.request.JobOption.GPUS;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_NODE;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_SOCKET;
import static dev.slurmloom.analysis.job.request.JobOption.GPUS_PER_TASK;
import static dev.slurmloom.analysis.job.request.JobOption.GRES;
import static dev.slurmloom.analysis.job.request.JobOption.TRES_PER_TASK;

import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * How many of one GRES, such as {@code gpu:a100}, a job asks for. Each count is 0 where the job
 * names none.
 *
 * @param type empty if any will do
 */
public record GresRequest(
    String name, String type, long perJob, long perNode, long perSocket, long perTask) {

  /** One for each name and type. Throws {@link JobRejected} for an item that is malformed. */
  static List<GresRequest> of(JobRequest request, Release release) {
    List<Gres> perJob = gpus(request, GPUS, release);
    List<Gres> perNode = new ArrayList<>(gpus(request, GPUS_PER_NODE, release));
    List<Gres> perSocket = gpus(request, GPUS_PER_SOCKET, release);
    List<Gres> perTask = new ArrayList<>(gpus(request, GPUS_PER_TASK, release));
    List<Gres> gres = read(GRES, items(request, GRES), release);
    List<Gres> tres =
        read(TRES_PER_TASK, items(request, TRES_PER_TASK).filter(GresRequest::isGres), release);
    if (release.has(Behaviour.GPU_OPTIONS_CONFLICT)) {
      refuseBoth(perNode, gres, "--gpus-per-node and --gres=gpu");
    }
    refuseBoth(perTask, tres, "--gpus-per-task and --tres-per-task=gres/gpu");
    perNode.addAll(gres);
    perTask.addAll(tres);
    return Stream.of(perJob, perNode, perSocket, perTask)
        .flatMap(List::stream)
        .map(
            kind ->
                new GresRequest(
                    kind.name(),
                    kind.type(),
                    last(perJob, kind),
                    last(perNode, kind),
                    last(perSocket, kind),
                    last(perTask, kind)))
        .distinct()
        .toList();
  }

  private static boolean isGres(String item) {
    return item.startsWith("gres/") || item.startsWith("gres:");
  }

  private static void refuseBoth(List<Gres> gpus, List<Gres> others, String options) {
    if (!gpus.isEmpty() && others.stream().anyMatch(Gres::isGpu)) {
      throw new JobRejected(options + " cannot both be given.");
    }
  }

  private static long last(List<Gres> list, Gres kind) {
    return list.reversed().stream()
        .filter(each -> each.name().equals(kind.name()) && each.type().equals(kind.type()))
        .mapToLong(Gres::count)
        .findFirst()
        .orElse(0);
  }

  private static Stream<String> items(JobRequest request, JobOption option) {
    return Arrays.stream(request.text(option).split(",")).filter(item -> !item.isEmpty());
  }

  private static List<Gres> gpus(JobRequest request, JobOption option, Release release) {
    return request.has(option)
        ? read(option, items(request, option).map(item -> "gpu:" + item), release)
        : List.of();
  }

  private static List<Gres> read(JobOption option, Stream<String> items, Release release) {
    boolean modern = release.has(Behaviour.GRES_SPELT_AS_TRES);
    return items
        .flatMap(
            item -> {
              String plain = modern ? item.replace('=', ':') : item;
              if (item.startsWith(modern ? "gres:" : "gres/")
                  || plain.endsWith(":")
                  || plain.contains("::")) {
                throw new JobRejected(
                    "Slurm %s cannot read %s in %s."
                        .formatted(release, Words.brief(item), option.flag()));
              }
              return Gres.parse(plain).stream();
            })
        .filter(gres -> gres.count() > 0)
        .toList();
  }

  public boolean isGpu() {
    return name.equals("gpu");
  }

  GresRequest withPerJob(long count) {
    return new GresRequest(name, type, count, perNode, perSocket, perTask);
  }

  /** How many of them a node has. */
  public long availableIn(List<Gres> owned) {
    return new Gres(name, type, 0).availableIn(owned);
  }

  /** The least that the job takes on one node. */
  public long leastOnNode(int sockets, int tasks) {
    return perNode > 0
        ? perNode
        : Math.max(1, Math.max(perSocket * Math.max(1, sockets), perTask * Math.max(1, tasks)));
  }

  /** The least that a job on so many nodes takes in all. */
  public long total(int nodes, int sockets) {
    return perJob > 0 ? perJob : leastOnNode(sockets, 1) * nodes;
  }

  /** Such as {@code gpu:a100:4}. */
  public String label(long count) {
    return new Gres(name, type, count).toString();
  }
}
