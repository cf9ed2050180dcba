package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.JobText;
import dev.slurmloom.analysis.job.Outcome;
import dev.slurmloom.analysis.job.Trial;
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
        random.jobs().forEach(job -> check(analysis, Trial.of(analysis, JobText.parse(job))));
      }
    }
  }

  private static void check(Analysis analysis, Trial trial) {
    Outcome outcome = trial.outcome();
    assertThat(outcome.reason()).endsWith(".");
    for (Outcome.Share share : outcome.allocation()) {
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
            request -> Trial.of(analysis, JobText.parse(request.toString())).outcome().runs());
  }
}
