package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import org.junit.jupiter.api.Test;

/** What must hold of every answer, with no controller to ask. */
class RandomJobsTest {
  @Test
  void placementsFitTheirNodesAndNearestRequestsRun() {
    for (Release release : Release.checked()) {
      for (long seed = 0; seed < 4; seed++) {
        RandomJobs random = RandomJobs.of(seed + 10L * release.label().hashCode(), release, 25);
        Analysis analysis = Findings.check(random.design(), release).analysis();
        random.jobs().forEach(job -> check(analysis, JobTrial.of(analysis, ParsedJob.parse(job))));
      }
    }
  }

  private static void check(Analysis analysis, JobTrial trial) {
    JobOutcome outcome = trial.outcome();
    assertThat(outcome.reason()).endsWith(".");
    for (JobOutcome.Share share : outcome.allocation()) {
      assertThat(
              analysis
                  .cluster()
                  .partition(outcome.partition())
                  .orElseThrow()
                  .nodes()
                  .containsAll(share.nodes()))
          .isTrue();
      share.nodes().stream()
          .mapToObj(analysis.cluster().nodes()::hardware)
          .forEach(
              node -> {
                assertThat(share.cpus()).isBetween(1, node.cpus());
                assertThat(share.memory()).isLessThanOrEqualTo(node.realMemory());
              });
    }
    assertThat(trial.nearest())
        .allMatch(
            request -> JobTrial.of(analysis, ParsedJob.parse(request.toString())).outcome().runs());
  }
}
