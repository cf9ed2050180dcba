package dev.slurmloom.analysis.job;

import dev.slurmloom.analysis.Analysis;
import java.util.List;
import java.util.Optional;

/**
 * Everything that there is to tell a user about one job.
 *
 * @param nearest requests that would run, if this one does not
 */
public record Trial(JobText text, Outcome outcome, List<JobRequest> nearest) {
  public static Trial of(Analysis analysis, JobText text) {
    IdleCluster idle = new IdleCluster(analysis);
    Outcome outcome = idle.submit(text.request());
    return new Trial(text, outcome, outcome.runs() ? List.of() : idle.nearest(text.request()));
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
