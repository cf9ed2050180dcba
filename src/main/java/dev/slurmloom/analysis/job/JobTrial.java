package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.analysis.job.request.JobOption;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.JobTime;
import dev.slurmloom.analysis.job.request.LicenseRequest;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.analysis.job.request.ParsedJob.UnknownOption;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.gres.GresConf;
import dev.slurmloom.design.Design;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Everything that there is to tell a user about one job.
 *
 * @param nearest requests that would run, if this one does not
 * @param unmodelled what could change the answer and is left out of it, so that it is unknown
 * @param assumptions what the answer takes for granted, since it cannot be known from files
 * @param placementCaveat what to say with the nodes that it gets
 */
public record JobTrial(
    ParsedJob job,
    JobOutcome outcome,
    List<JobRequest> nearest,
    List<String> unmodelled,
    List<String> assumptions,
    String placementCaveat) {

  public static JobTrial of(Design design, Analysis analysis, ParsedJob job) {
    Cluster cluster = analysis.cluster();
    boolean plugins =
        design.file("plugstack.conf").isPresent()
            || cluster.settings().pair("PlugStackConfig").isPresent();
    Optional<String> refusal =
        job.refusalOn(cluster.release())
            .or(
                () ->
                    job.unknown().stream()
                        .filter(_ -> !plugins)
                        .map(UnknownOption::refusal)
                        .findFirst());
    if (refusal.isPresent()) {
      return new JobTrial(
          job, JobOutcome.rejected(refusal.get()), List.of(), List.of(), List.of(), "");
    }
    JobRequest request = job.request();
    IdleCluster idle = new IdleCluster(analysis);
    Function<JobRequest, JobOutcome> submit =
        analysis
            .now()
            .<Function<JobRequest, JobOutcome>>map(
                now -> new BusyCluster(cluster, idle, now)::submit)
            .orElse(idle::submit);
    JobOutcome outcome = submit.apply(request);
    List<String> unmodelled = new ArrayList<>(job.unmodelled());
    job.unknown()
        .forEach(option -> unmodelled.add(option.written() + " (a SPANK plugin's, or a slip)"));
    if (outcome.runs()) {
      unmodelled.addAll(beyondTheFiles(request, cluster, idle));
    }
    if (waitsForDynamicNodes(outcome, cluster)) {
      String wait =
          "Partition %s has no nodes in the files, but MaxNodeCount leaves room for dynamic ones. The job waits until enough of them join."
              .formatted(outcome.partition());
      JobOutcome waiting = JobOutcome.of(JobVerdict.UNKNOWN, outcome.partition(), wait);
      return new JobTrial(job, waiting, List.of(), List.of("dynamic nodes"), List.of(), "");
    }
    if (!unmodelled.isEmpty()) {
      String doubt =
          "Not modelled, and could change the answer: " + String.join(", ", unmodelled) + ".";
      return new JobTrial(
          job, outcome.doubted(doubt), List.of(), List.copyOf(unmodelled), List.of(), "");
    }
    List<JobRequest> nearest =
        outcome.runs()
            ? List.of()
            : new NearestRunnableJobs(
                    analysis,
                    changed ->
                        submit.apply(changed).runs()
                            && beyondTheFiles(changed, cluster, idle).isEmpty(),
                    request)
                .find();
    return new JobTrial(
        job,
        outcome,
        nearest,
        List.of(),
        assumptions(job, cluster),
        analysis.now().isPresent() ? BusyCluster.CAVEAT : IdleCluster.CAVEAT);
  }

  private static boolean waitsForDynamicNodes(JobOutcome outcome, Cluster cluster) {
    return outcome.verdict() == JobVerdict.PENDS
        && cluster.expectsDynamicNodes()
        && cluster
            .partition(outcome.partition())
            .filter(partition -> partition.nodes().isEmpty())
            .isPresent();
  }

  private static List<String> beyondTheFiles(
      JobRequest request, Cluster cluster, IdleCluster idle) {
    List<String> open = new ArrayList<>();
    new LicenseRequest(request, cluster)
        .definedElsewhere()
        .forEach(name -> open.add("the licence " + name + " (slurm.conf does not list it)"));
    if (new JobTime(request).hasDeadlineByClock()) {
      open.add("how far off " + request.spelt(JobOption.DEADLINE) + " is");
    }
    if (request.text(JobOption.TRES_PER_TASK).matches(".*(license|shard|mps).*")
        || request.text(JobOption.GRES_FLAGS).matches("(?i).*one-task.*")) {
      open.add("licences or shares of a GPU for each task");
    }
    if (idle.dependsOnGpuSockets(request) && mayBindGpus(cluster.gres())) {
      open.add("which socket each GPU is attached to");
    }
    return open;
  }

  /** Only a gres.conf that names no cores and detects nothing leaves GPUs near every socket. */
  private static boolean mayBindGpus(GresConf gres) {
    return !gres.exists()
        || !gres.isWhole()
        || gres.groups().stream()
            .anyMatch(
                group ->
                    group.detection().isOn()
                        || group.records().stream()
                            .anyMatch(record -> record.coresPair().isPresent()));
  }

  private static List<String> assumptions(ParsedJob job, Cluster cluster) {
    List<String> assumptions = new ArrayList<>(job.assumptions());
    if (cluster
        .settings()
        .text("AccountingStorageEnforce")
        .filter(value -> !value.matches("(?i)|0|none"))
        .isPresent()) {
      assumptions.add("the submitter's association and QOS allow the job");
    }
    if (cluster.expectsDynamicNodes()) {
      assumptions.add("no dynamic node has joined, although MaxNodeCount leaves room for some");
    }
    for (String key : List.of("JobSubmitPlugins", "CliFilterPlugins")) {
      cluster
          .settings()
          .text(key)
          .filter(plugins -> !plugins.isEmpty())
          .ifPresent(plugins -> assumptions.add(key + "=" + plugins + " leaves the job as it is"));
    }
    return List.copyOf(assumptions);
  }

  /** What the answer rests on, and what it passed over, in sentences. */
  public List<String> remarks() {
    Stream<String> passedOver =
        Stream.of(
                listing("Skipped, as sbatch skips it: ", job.skipped()),
                listing("No bearing on the answer: ", job.irrelevant()),
                Optional.of(placementCaveat).filter(_ -> outcome.runs()))
            .flatMap(Optional::stream);
    return Stream.concat(assumptions.stream().map(each -> "Assumed: " + each), passedOver).toList();
  }

  private static Optional<String> listing(String lead, List<String> items) {
    return items.isEmpty() ? Optional.empty() : Optional.of(lead + String.join(", ", items));
  }
}
