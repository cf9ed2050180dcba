package dev.slurmloom.change.jobs;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.change.ChangePlan;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.Limits;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;

/**
 * What a change does to the jobs of one listing. Ids are as the listing spells them, and in its
 * order.
 *
 * @param listed jobs, where pending tasks of an array that share a line are one
 * @param live those of them that are running or pending
 * @param fitJudged those whose row says enough to tell whether they fit
 * @param neverFit those that do not fit the old cluster either
 * @param showsQueue whether it is squeue's, or a history that reaches a running or pending job
 * @param ended running or pending jobs that would be killed or requeued
 * @param noLongerFit jobs whose request runs on the old cluster and not on the new one
 * @param notJudged jobs not ended, for which one of the two questions stays open
 * @param groups the same jobs by cause
 */
public record JobImpact(
    long listed,
    long live,
    long fitJudged,
    long neverFit,
    boolean showsQueue,
    List<String> ended,
    List<String> noLongerFit,
    List<String> notJudged,
    List<Group> groups) {

  /** Prints all that both questions need of the queue. */
  public static final String QUEUE_COMMAND = "squeue -a --json";

  /** Enough to tell which jobs are lost, where Slurm was built without JSON. */
  public static final String QUEUE_TEXT_COMMAND = "squeue -a -o '%i|%P|%T|%N|%n|%x'";

  /** Prints all that the fit of last month's jobs needs. */
  public static final String HISTORY_COMMAND =
      "sacct -a -X -P -S now-30days -o"
          + " JobID,Partition,State,NNodes,NodeList,ReqTRES,Timelimit,Constraints";

  public enum Kind {
    ENDED,
    /** The row does not show whether the job is ended. */
    MAY_END,
    /** It is ended only if submitted to several partitions, which no text shows once it runs. */
    PRESUMED_TO_LIVE,
    NO_LONGER_FITS,
    FIT_UNKNOWN
  }

  /**
   * Jobs with one cause.
   *
   * @param cause a phrase that follows a count of jobs
   * @param example why the first of them no longer fits, as a sentence; empty for other kinds
   */
  public record Group(Kind kind, String cause, String example, List<String> ids) {}

  /**
   * Reads what squeue or sacct printed, and leaves the stream open.
   *
   * @param releaseAssumed whether nobody has said which release runs
   * @throws InputException if it is no such listing, or is over a limit
   */
  public static JobImpact of(
      InputStream listing,
      String name,
      Analysis before,
      Analysis after,
      ChangePlan plan,
      boolean releaseAssumed) {
    // Newer releases lose fewer jobs, and a guess must not make the answer better.
    Release oldest =
        Collections.min(
            List.of(
                before.versions().daemons().first(),
                releaseAssumed ? Behaviour.JOB_OUTLIVES_EXCLUDED_NODE.since() : plan.release()));
    JobTally tally =
        new JobTally(before, after, new LossJudge(before.cluster(), oldest, plan.risks()));
    return tally.result(new JobListing(name, Limits.LISTED_JOBS, tally::add).read(listing));
  }

  public List<Group> groups(Kind kind) {
    return groups.stream().filter(group -> group.kind == kind).toList();
  }

  /** Those of {@link #notJudged} whose row does not show whether they are ended. */
  public List<String> mayEnd() {
    return groups(Kind.MAY_END).stream().flatMap(group -> group.ids.stream()).toList();
  }

  /** Whether a job is ended or no longer fits, or the listing fails to show that none is ended. */
  public boolean mayCostJobs(boolean canEndJobs) {
    return !noLongerFit.isEmpty() || (canEndJobs && !showsNoneEnded());
  }

  /** Whether a fuller listing would let more jobs be judged for fit. */
  public boolean needsMoreForFit() {
    return !groups(Kind.FIT_UNKNOWN).isEmpty();
  }

  /** Whether the listing shows that a change which can end jobs hits none. */
  public boolean showsNoneEnded() {
    return showsQueue && ended.isEmpty() && groups(Kind.MAY_END).isEmpty();
  }
}
