package dev.slurmloom.analysis.job.placement;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.request.GresRequest;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRejected;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.JobTime;
import dev.slurmloom.analysis.job.request.SubmittedJob;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what Slurm would do with a job while every node is up and idle. */
public final class IdleCluster {
  /** To be shown with every placement. */
  public static final String CAVEAT =
      "This is one valid placement on the idle cluster; Slurm may pick other nodes.";

  private final Analysis analysis;
  private final Cluster cluster;
  private final NodeCapacities capacities;

  public IdleCluster(Analysis analysis) {
    this.analysis = analysis;
    this.cluster = analysis.cluster();
    this.capacities = new NodeCapacities(cluster.nodes());
  }

  public JobOutcome submit(JobRequest request) {
    try {
      JobOutcome plain = decide(attempts(request));
      Optional<String> late =
          request.has(JobOption.DEADLINE)
              ? new JobTime(request).missedDeadline(partitions(request).getFirst())
              : Optional.empty();
      if (late.isPresent() && plain.verdict() != JobVerdict.REJECTED) {
        return cluster.release().has(Behaviour.DEADLINE_CHECKED_AT_SUBMISSION)
            ? JobOutcome.rejected(late.get())
            : JobOutcome.pends(
                partitions(request).getFirst(),
                late.get() + " Slurm accepts the job, and later cancels it.");
      }
      if (!plain.runs() || !request.has(JobOption.PREFER)) {
        return plain;
      }
      // Slurm first tries the preferred features in place of the required ones.
      JobOutcome preferred =
          submit(
              request
                  .without(JobOption.PREFER)
                  .with(JobOption.CONSTRAINT, request.text(JobOption.PREFER)));
      return preferred.runs() ? preferred : plain;
    } catch (JobRejected refusal) {
      return JobOutcome.rejected(refusal.getMessage());
    }
  }

  /** Whether the answer turns on which socket each GPU is attached to. */
  public boolean dependsOnGpuSockets(JobRequest request) {
    List<GresRequest> gpus =
        SubmittedJob.of(request, cluster).size().gres().stream()
            .filter(GresRequest::isGpu)
            .toList();
    return gpus.stream()
        .anyMatch(gpu -> gpu.perSocket() > 0 || JobNeeds.bindsGres(request, cluster));
  }

  /** One for each partition, in the order that Slurm tries them. */
  private List<JobInPartition> attempts(JobRequest request) {
    SubmittedJob submission = SubmittedJob.of(request, cluster);
    List<Partition> partitions = partitions(request);
    new JobTime(request).check(partitions);
    int nodes = submission.nodesAmong(partitions);
    List<JobInPartition> attempts = new ArrayList<>();
    for (Partition partition : partitions) {
      JobInPartition attempt =
          new JobInPartition(submission, nodes, partition, analysis, capacities);
      attempts.add(attempt);
      if (cluster.release().has(Behaviour.EXCLUSIVE_PARTITION_MARKS_JOB)
          && attempt.triesWholeNodes()) {
        submission = SubmittedJob.of(request.with(JobOption.EXCLUSIVE, ""), cluster);
      }
    }
    return attempts;
  }

  private JobOutcome decide(List<JobInPartition> attempts) {
    String enforcement =
        cluster.settings().text("EnforcePartLimits").orElse("NO").toUpperCase(Locale.ROOT);
    boolean enforced = !List.of("NO", "DOWN", "FALSE", "0").contains(enforcement);
    List<JobInPartition> within =
        attempts.stream().filter(attempt -> !enforced || attempt.brokenLimit().isEmpty()).toList();
    if (within.isEmpty() || (within.size() < attempts.size() && enforcement.equals("ALL"))) {
      return JobOutcome.rejected(
          attempts.stream()
              .flatMap(attempt -> attempt.brokenLimit().stream())
              .findFirst()
              .orElseThrow());
    }
    List<JobInPartition.Result> results =
        within.stream().map(attempt -> attempt.result(attempts.size() == 1)).toList();
    return weighing(JobInPartition.Weight.DECISIVE, results)
        .min(Comparator.comparing(JobOutcome::verdict))
        .or(() -> weighing(JobInPartition.Weight.UNTIL_THE_NEXT, results.reversed()).findFirst())
        .orElse(results.getFirst().outcome());
  }

  private static Stream<JobOutcome> weighing(
      JobInPartition.Weight weight, List<JobInPartition.Result> results) {
    return results.stream()
        .filter(result -> result.weight() == weight)
        .map(JobInPartition.Result::outcome);
  }

  /** Those that accept jobs, in the order that Slurm tries them. */
  private List<Partition> partitions(JobRequest request) {
    List<Partition> named =
        request.partitions().isEmpty()
            ? List.of(
                cluster
                    .defaultPartition()
                    .orElseThrow(
                        () -> new JobRejected("It names no partition, and none has Default=YES.")))
            : request.partitions().stream()
                .map(
                    name ->
                        cluster
                            .partition(name)
                            .orElseThrow(
                                () -> new JobRejected("There is no partition " + name + ".")))
                .toList();
    List<Partition> open =
        named.stream()
            .flatMap(partition -> accepting(partition).stream())
            .sorted(Comparator.comparingLong(partition -> -tier(partition)))
            .toList();
    if (open.isEmpty()) {
      throw new JobRejected(
          "Partition "
              + named.getFirst().name()
              + " has State="
              + named.getFirst().attributes().text("State").orElse("")
              + ", so it accepts no job.");
    }
    for (Partition partition : open) {
      if (partition.attributes().isYes("ReqResv")) {
        throw new JobRejected(
            "Partition "
                + partition.name()
                + " has ReqResv=YES, so it takes only jobs with a reservation.");
      }
    }
    return open;
  }

  /** A closed partition hands its jobs on to its Alternate. */
  private Optional<Partition> accepting(Partition partition) {
    return Stream.iterate(
            Optional.of(partition),
            Optional::isPresent,
            at -> at.flatMap(one -> one.attributes().text("Alternate")).flatMap(cluster::partition))
        .limit(cluster.partitions().size())
        .flatMap(Optional::stream)
        .filter(one -> !one.attributes().text("State").orElse("").matches("(?i)DRAIN|INACTIVE"))
        .findFirst();
  }

  private static long tier(Partition partition) {
    return NumberNotation.integer(
            partition.attributes().pair("PriorityTier", "Priority").map(Pair::value).orElse(""))
        .orElse(1);
  }
}
