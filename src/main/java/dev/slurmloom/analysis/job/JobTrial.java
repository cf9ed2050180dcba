package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.IdleCluster;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.JobRequest;
import dev.slurmloom.analysis.job.request.ParsedJob;
import java.util.List;
import java.util.Optional;

/**
 * Everything that there is to tell a user about one job.
 *
 * @param nearest requests that would run, if this one does not
 */
public record JobTrial(ParsedJob text, JobOutcome outcome, List<JobRequest> nearest) {
  public static JobTrial of(Analysis analysis, ParsedJob text) {
    IdleCluster idle = new IdleCluster(analysis);
    JobOutcome outcome = idle.submit(text.request());
    return new JobTrial(text, outcome, outcome.runs() ? List.of() : idle.nearest(text.request()));
  }

  /** Names the options that the answer leaves out, although they could change it. */
  public Optional<String> unmodelled() {
    return listing("Not modelled, and could change the answer: ", text.unmodelled());
  }

  /** Names the options that were read and cannot change the answer. */
  public Optional<String> irrelevant() {
    return listing("No bearing on the answer: ", text.irrelevant());
  }

  private static Optional<String> listing(String lead, List<String> options) {
    return options.isEmpty() ? Optional.empty() : Optional.of(lead + String.join(", ", options));
  }
}
