package dev.slurmloom.change.jobs;

import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.nodes.Gres;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;

/**
 * What a row says of its job's GPUs.
 *
 * @param counts one for each type, or one without a type; none if the row shows no GPU
 */
record ListedGpus(List<Gres> counts, Meaning meaning) {
  enum Meaning {
    ASKED_PER_NODE,
    ASKED_IN_ALL,
    /** Perhaps more than it needs, as with --exclusive. */
    GIVEN_IN_ALL,
    /** The row has no column that would show them. */
    NOT_LISTED
  }

  private static final ListedGpus NONE = new ListedGpus(List.of(), Meaning.ASKED_IN_ALL);
  private static final ListedGpus UNLISTED = new ListedGpus(List.of(), Meaning.NOT_LISTED);

  /** Each text is empty where the row lacks it. */
  static ListedGpus of(String perNode, String askedTres, String givenTres) {
    if (!gpusIn(perNode).isEmpty()) {
      return new ListedGpus(gpusIn(perNode), Meaning.ASKED_PER_NODE);
    }
    String tres = askedTres.isEmpty() ? givenTres : askedTres;
    List<Gres> counts = gpusIn(tres);
    if (counts.isEmpty()) {
      return tres.isEmpty() ? UNLISTED : NONE;
    }
    return new ListedGpus(
        counts, askedTres.isEmpty() ? Meaning.GIVEN_IN_ALL : Meaning.ASKED_IN_ALL);
  }

  private static List<Gres> gpusIn(String list) {
    return list.contains("gpu")
        ? typedOnly(Gres.parse(list.replace('=', ':'))).stream().filter(Gres::isGpu).toList()
        : List.of();
  }

  /** A list of TRES counts typed GRES twice: as {@code gpu:a100=2} and as {@code gpu=2}. */
  static List<Gres> typedOnly(List<Gres> list) {
    return list.stream()
        .filter(
            gres ->
                gres.count() > 0
                    && (!gres.type().isEmpty()
                        || list.stream()
                            .noneMatch(
                                other ->
                                    other.name().equals(gres.name()) && !other.type().isEmpty())))
        .toList();
  }

  /** The ways in which a job on so many nodes may have asked for them. */
  List<JobRequest> readings(JobRequest request, long nodes) {
    if (counts.isEmpty()) {
      return List.of(request);
    }
    if (meaning == Meaning.ASKED_PER_NODE) {
      return List.of(request.with(JobOption.GPUS_PER_NODE, spelt(count -> count)));
    }
    List<JobRequest> readings = new ArrayList<>();
    readings.add(request.with(JobOption.GPUS, spelt(count -> count)));
    if (request.has(JobOption.NODES)
        && counts.stream().allMatch(gpus -> gpus.count() % nodes == 0)) {
      readings.add(request.with(JobOption.GPUS_PER_NODE, spelt(count -> count / nodes)));
    }
    if (meaning == Meaning.GIVEN_IN_ALL) {
      readings.add(request.with(JobOption.GPUS_PER_NODE, "1"));
    }
    return readings;
  }

  private String spelt(LongUnaryOperator count) {
    return counts.stream()
        .map(
            gpus ->
                (gpus.type().isEmpty() ? "" : gpus.type() + ":") + count.applyAsLong(gpus.count()))
        .collect(Collectors.joining(","));
  }
}
