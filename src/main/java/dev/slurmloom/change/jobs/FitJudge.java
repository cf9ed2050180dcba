package dev.slurmloom.change.jobs;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.JobVerdictCache;
import dev.slurmloom.analysis.job.request.BadJobOption;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.Gres;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.release.NumberNotation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Says whether a request that runs on the old cluster still runs on the new one, both idle. What a
 * row leaves out is tried at its extremes, and the job is judged only if that makes no difference.
 */
final class FitJudge {
  enum Fit {
    STILL_FITS,
    FITS_NEITHER_OR_ONLY_NEW,
    NO_LONGER_FITS,
    UNKNOWN
  }

  /** The cause is a phrase that follows a count of jobs. */
  record Answer(Fit fit, String cause) {}

  private static final Answer TOO_LITTLE_LISTED =
      unknown("whose partitions, node count or CPUs are cut or missing");
  private static final Answer FITS = new Answer(Fit.STILL_FITS, "");
  private static final Answer NEVER = new Answer(Fit.FITS_NEITHER_OR_ONLY_NEW, "");

  /** Bounds the memory of a listing whose requests are all different. */
  private static final int REMEMBERED = 200_000;

  private static final int MOST_CONSTRAINTS = 200;

  private final Cluster before;
  private final Cluster after;
  private final JobVerdictCache idleBefore;
  private final JobVerdictCache idleAfter;
  private final NavigableSet<Long> timeLimits = new TreeSet<>();
  private final Map<String, Answer> answers = new HashMap<>();
  private final Map<String, String> roundedTimes = new HashMap<>();
  private final StringBuilder key = new StringBuilder();
  private final Map<String, List<NodeGroup>> nodesOfPartitions = new HashMap<>();
  private final Map<String, List<Gres>> gpusOfPartitions = new HashMap<>();

  FitJudge(Analysis before, Analysis after) {
    this.before = before.cluster();
    this.after = after.cluster();
    this.idleBefore = new JobVerdictCache(before);
    this.idleAfter = new JobVerdictCache(after);
    timeLimits.addAll(idleBefore.timeLimits());
    timeLimits.addAll(idleAfter.timeLimits());
  }

  /** A history repeats its requests, so each is read and judged only once. */
  Answer judge(JobRow row, JobState state, ListedPartitions partitions) {
    if (!partitions.isExact()) {
      return TOO_LITTLE_LISTED;
    }
    if (answers.size() + roundedTimes.size() > REMEMBERED) {
      answers.clear();
      roundedTimes.clear();
      nodesOfPartitions.clear();
      gpusOfPartitions.clear();
    }
    String time = row.whole(JobField.TIME_LIMIT);
    key.setLength(0);
    key.append(state == JobState.PENDING ? '?' : '!').append(row.isQueued() ? 'q' : 'a');
    key.append(time == null ? "" : roundedTimes.computeIfAbsent(time, this::rounded));
    row.appendTo(key, ListedRequest.FIELDS);
    return answers.computeIfAbsent(
        key.toString(),
        _ -> ListedRequest.of(row, state, partitions).map(this::decide).orElse(TOO_LITTLE_LISTED));
  }

  /** Times between the same two limits fare alike. */
  private String rounded(String time) {
    Long minutes = ListedRequest.minutes(time);
    return minutes == null ? "" : timeLimits.ceiling(minutes) + " ";
  }

  /** A request that no longer fits, and why not, in the words of {@code try}. */
  String explain(ListedRequest request) {
    JobRequest reading = fitting(request).getLast();
    return idleAfter.reason(reading);
  }

  private Answer decide(ListedRequest request) {
    try {
      List<JobRequest> readings = fitting(request);
      List<JobRequest> failing = readings.stream().filter(one -> !runsAfter(one)).toList();
      if (readings.isEmpty()) {
        return NEVER;
      } else if (failing.size() == readings.size()) {
        return new Answer(Fit.NO_LONGER_FITS, cause(failing.getLast(), request));
      } else if (!failing.isEmpty()) {
        if (!request.gpus().counts().isEmpty()
            && failing.stream().allMatch(one -> runsAfter(withoutGpus(one)))) {
          return unknown("whose GPUs the listing counts without saying how they were asked for");
        }
        return unknown(
            request.cpusAreGiven()
                ? "for which the listing has the CPUs given, not those asked for"
                : "whose memory may be for each node or for each CPU");
      }
      return readings.stream()
          .flatMap(one -> unlisted(one, request).stream())
          .findFirst()
          .orElse(FITS);
    } catch (BadJobOption _) {
      return unknown("with a value that sbatch does not take");
    }
  }

  /** The likeliest readings of a row that run on the old cluster. */
  private List<JobRequest> fitting(ListedRequest request) {
    return request.readings().stream()
        .map(readings -> readings.stream().filter(this::runsBefore).toList())
        .filter(readings -> !readings.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Empty if nothing that the row leaves out could keep the job from running. */
  private Optional<Answer> unlisted(JobRequest reading, ListedRequest request) {
    if (request.minutes() == null
        && timeLimits.tailSet(1L).stream()
            .map(limit -> limit == NumberNotation.UNLIMITED ? "UNLIMITED" : limit.toString())
            .anyMatch(time -> isShutOut(reading.with(JobOption.TIME, time)))) {
      return Optional.of(unknown("whose time limit matters here, and is cut or missing"));
    }
    if (request.memory() == null && isShutOut(withMostMemory(reading))) {
      return Optional.of(unknown("whose memory matters here, and is cut or missing"));
    }
    if (unlistedGpus(reading, request).anyMatch(this::isShutOut)) {
      return Optional.of(
          unknown(
              request.gpus().counts().isEmpty()
                  ? "that may ask for GPUs; the listing does not say"
                  : "that may ask for a type of GPU; the listing does not say"));
    }
    if (request.constraint() == null) {
      Set<String> constraints = constraints(request);
      if (constraints.size() > MOST_CONSTRAINTS
          || constraints.stream()
              .map(constraint -> reading.with(JobOption.CONSTRAINT, constraint))
              .anyMatch(one -> isShutOut(request.memory() == null ? withMostMemory(one) : one))) {
        return Optional.of(unknown("whose constraint matters here, and is cut or missing"));
      }
    }
    return Optional.empty();
  }

  /**
   * The job with each kind of GPU that its row would not show. Slurm records only the GPUs, and the
   * types, that AccountingStorageTRES names.
   */
  private Stream<JobRequest> unlistedGpus(JobRequest reading, ListedRequest request) {
    ListedGpus listed = request.gpus();
    Stream<Gres> present = gpusOf(request).stream();
    if (listed.counts().isEmpty()) {
      return listed.meaning() != ListedGpus.Meaning.NOT_LISTED && isRecorded("gpu")
          ? Stream.empty()
          : present
              .flatMap(gpus -> Stream.of(gpus, new Gres("gpu", gpus.type(), 1)))
              .map(
                  gpus ->
                      reading.with(
                          JobOption.GPUS_PER_NODE, gpus.toString().substring("gpu:".length())));
    }
    if (listed.meaning() == ListedGpus.Meaning.ASKED_PER_NODE
        || !listed.counts().getFirst().type().isEmpty()) {
      return Stream.empty();
    }
    JobOption option = reading.has(JobOption.GPUS) ? JobOption.GPUS : JobOption.GPUS_PER_NODE;
    return present
        .map(Gres::type)
        .filter(type -> !type.isEmpty() && !isRecorded("gpu:" + type))
        .map(type -> reading.with(option, type + ":" + reading.text(option)));
  }

  private List<Gres> gpusOf(ListedRequest request) {
    return gpusOfPartitions.computeIfAbsent(
        request.partitions(),
        _ ->
            nodesOf(request).stream()
                .flatMap(nodes -> Gres.parse(nodes.hardware().gres()).stream())
                .filter(Gres::isGpu)
                .distinct()
                .toList());
  }

  private boolean isRecorded(String gres) {
    return before.settings().mentions("AccountingStorageTRES", "gres/" + gres);
  }

  private static JobRequest withoutGpus(JobRequest request) {
    return request.without(JobOption.GPUS).without(JobOption.GPUS_PER_NODE);
  }

  private JobRequest withMostMemory(JobRequest reading) {
    long runs = 1;
    long fails = 1L << 29;
    while (fails - runs > 1) {
      long middle = (runs + fails) / 2;
      if (runsBefore(reading.with(JobOption.MEM, middle + "M"))) {
        runs = middle;
      } else {
        fails = middle;
      }
    }
    return reading.with(JobOption.MEM, runs + "M");
  }

  /** Each feature alone, and all those of one node together. */
  private Set<String> constraints(ListedRequest request) {
    Set<String> constraints = new LinkedHashSet<>();
    for (NodeGroup nodes : nodesOf(request)) {
      constraints.addAll(nodes.features());
      constraints.add(String.join("&", nodes.features()));
    }
    constraints.remove("");
    return constraints;
  }

  /** The first part of the request without which the job would run. */
  private String cause(JobRequest reading, ListedRequest request) {
    String where = " partition " + request.partitions();
    if (partitions(request).anyMatch(name -> after.partition(name).isEmpty())) {
      return "asking for"
          + where
          + (request.partitions().contains(",") ? ", of which one" : ", which")
          + " is gone";
    }
    JobRequest less = reading.without(JobOption.TIME);
    if (runsAfter(less)) {
      return "over the time limit of" + where;
    }
    less = less.without(JobOption.NODELIST).without(JobOption.EXCLUDE);
    if (runsAfter(less)) {
      return "requiring or excluding nodes by name in" + where;
    }
    if (!request.gpus().counts().isEmpty() && runsAfter(withoutGpus(less))) {
      return "needing GPUs that cannot be had in" + where;
    }
    less = withoutGpus(less).without(JobOption.CONSTRAINT).without(JobOption.GRES);
    if (runsAfter(less)) {
      return "needing features or GRES that too few nodes have in" + where;
    }
    less = less.without(JobOption.MEM_PER_CPU).with(JobOption.MEM, "1M");
    if (runsAfter(less)) {
      return "needing more memory than can be had in" + where;
    }
    less = less.without(JobOption.NTASKS).without(JobOption.CPUS_PER_TASK);
    if (runsAfter(less)) {
      return "needing more CPUs than can be had in" + where;
    }
    return runsAfter(less.without(JobOption.NODES))
        ? "needing a number of nodes that cannot be had in" + where
        : "asking for" + where + ", which starts no job";
  }

  private List<NodeGroup> nodesOf(ListedRequest request) {
    return nodesOfPartitions.computeIfAbsent(
        request.partitions(),
        _ ->
            partitions(request)
                .flatMap(name -> before.partition(name).stream())
                .flatMap(
                    partition ->
                        before.nodes().runs().stream()
                            .filter(run -> run.nodes().intersects(partition.nodes())))
                .toList());
  }

  private static Stream<String> partitions(ListedRequest request) {
    return Arrays.stream(request.partitions().split(","));
  }

  private boolean isShutOut(JobRequest request) {
    return !runsAfter(request) && runsBefore(request);
  }

  private boolean runsBefore(JobRequest request) {
    return idleBefore.runs(request);
  }

  private boolean runsAfter(JobRequest request) {
    return idleAfter.runs(request);
  }

  private static Answer unknown(String cause) {
    return new Answer(Fit.UNKNOWN, cause);
  }
}
