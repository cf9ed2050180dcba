package dev.slurmloom.change.jobs;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.change.jobs.JobImpact.Group;
import dev.slurmloom.change.jobs.JobImpact.Kind;
import dev.slurmloom.change.jobs.LossJudge.Fate;
import dev.slurmloom.cluster.Cluster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges the jobs of a listing as they are read, and keeps only the ids of those worth naming. */
final class JobTally {
  private record Judged(
      String id, String hetId, JobState state, LossJudge.Answer loss, FitJudge.Answer fit) {}

  private record Cause(Kind kind, String phrase) {}

  private final Cluster cluster;
  private final LossJudge lossJudge;
  private final FitJudge fitJudge;
  private final Map<Cause, Group> groups = new LinkedHashMap<>();
  private final List<String> ended = new ArrayList<>();
  private final List<String> noLongerFit = new ArrayList<>();
  private final List<String> notJudged = new ArrayList<>();

  /** These wait for the end of the listing, since components share their fate. */
  private final List<Judged> components = new ArrayList<>();

  private final Map<String, Fate> worstOfComponents = new HashMap<>();
  private @Nullable String previousId;
  private long listed;
  private long live;
  private long fitJudged;
  private long neverFit;

  JobTally(Analysis before, Analysis after, LossJudge lossJudge) {
    this.cluster = before.cluster();
    this.lossJudge = lossJudge;
    this.fitJudge = new FitJudge(before, after);
  }

  void add(JobRow row) {
    JobState state = JobState.of(row);
    ListedPartitions partitions = ListedPartitions.of(row, state, cluster);
    FitJudge.Answer fit = fitJudge.judge(row, state, partitions);
    Judged job =
        new Judged(row.id(), row.hetId(), state, lossJudge.judge(row, state, partitions), fit);
    // With -D, sacct prints a line for each run of a job.
    boolean repeated = job.id.equals(previousId);
    previousId = job.id;
    listed += repeated ? 0 : 1;
    live += state == JobState.RUNNING || state == JobState.PENDING ? 1 : 0;
    fitJudged += fit.fit() != FitJudge.Fit.UNKNOWN && !repeated ? 1 : 0;
    neverFit += fit.fit() == FitJudge.Fit.FITS_NEITHER_OR_ONLY_NEW && !repeated ? 1 : 0;
    if (fit.fit() == FitJudge.Fit.NO_LONGER_FITS) {
      append(noLongerFit, job.id);
      group(
          Kind.NO_LONGER_FITS,
          fit.cause(),
          job.id,
          () -> fitJudge.explain(ListedRequest.of(row, state, partitions).orElseThrow()));
    }
    if (job.hetId.isEmpty() || state == JobState.FINISHED) {
      file(job, job.loss);
    } else {
      components.add(job);
      worstOfComponents.merge(job.hetId, job.loss.fate(), (a, b) -> a.compareTo(b) > 0 ? a : b);
    }
  }

  JobImpact result(boolean fromSqueue) {
    components.forEach(job -> file(job, sharedLoss(job)));
    return new JobImpact(
        listed,
        live,
        fitJudged,
        neverFit,
        fromSqueue || live > 0,
        Collections.unmodifiableList(ended),
        Collections.unmodifiableList(noLongerFit),
        Collections.unmodifiableList(notJudged),
        groups.values().stream()
            .sorted(
                Comparator.comparing(Group::kind).thenComparingInt(group -> -group.ids().size()))
            .toList());
  }

  /** Slurm requeues the other running components, and leaves pending ones waiting for ever. */
  private LossJudge.Answer sharedLoss(Judged job) {
    Fate worst = worstOfComponents.getOrDefault(job.hetId, Fate.LIVES);
    if (job.loss.fate() == worst || worst.compareTo(Fate.MAY_BE_LOST) < 0) {
      return job.loss;
    }
    return worst == Fate.LOST && job.state == JobState.RUNNING
        ? new LossJudge.Answer(Fate.LOST, "in a heterogeneous job that loses another component")
        : new LossJudge.Answer(
            Fate.MAY_BE_LOST, "in a heterogeneous job that may lose another component");
  }

  private void file(Judged job, LossJudge.Answer loss) {
    if (loss.fate() == Fate.LOST) {
      if (!notJudged.isEmpty() && notJudged.getLast().equals(job.id)) {
        notJudged.removeLast();
      }
      append(ended, job.id);
      group(Kind.ENDED, loss.cause(), job.id, () -> "");
      return;
    }
    if (loss.fate() != Fate.LIVES) {
      append(notJudged, job.id);
      Kind kind = loss.fate() == Fate.MAY_BE_LOST ? Kind.MAY_END : Kind.PRESUMED_TO_LIVE;
      group(kind, loss.cause(), job.id, () -> "");
    }
    if (job.fit.fit() == FitJudge.Fit.UNKNOWN) {
      append(notJudged, job.id);
      group(Kind.FIT_UNKNOWN, job.fit.cause(), job.id, () -> "");
    }
  }

  private void group(Kind kind, String cause, String id, Supplier<String> example) {
    append(
        groups
            .computeIfAbsent(
                new Cause(kind, cause),
                _ -> new Group(kind, cause, example.get(), new ArrayList<>()))
            .ids(),
        id);
  }

  private static void append(List<String> ids, String id) {
    if (ids.isEmpty() || !ids.getLast().equals(id)) {
      ids.add(id);
    }
  }
}
