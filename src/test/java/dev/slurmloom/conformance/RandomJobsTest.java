package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.JobTrial;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.request.ParsedJob;
import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What must hold of every answer, with no controller to ask. */
class RandomJobsTest {
  @Test
  void placementsFitTheirNodesAndNearestRequestsRun() {
    for (Release release : Release.checked()) {
      for (long seed = 0; seed < 4; seed++) {
        long mixed = seed + 10L * release.label().hashCode();
        for (RandomJobs random :
            List.of(RandomJobs.of(mixed, release, 25), RandomGpuJobs.of(mixed, release, 25))) {
          Analysis analysis = Findings.check(random.design(), release).analysis();
          random.jobs().forEach(job -> check(random.design(), analysis, job));
        }
      }
    }
  }

  private static void check(Design design, Analysis analysis, String job) {
    JobTrial trial = JobTrial.of(design, analysis, ParsedJob.parse(job));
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
                assertThat(share.gpus()).isLessThanOrEqualTo(node.gpus());
                assertThat(share.memory()).isLessThanOrEqualTo(node.realMemory());
              });
    }
    assertThat(trial.nearest())
        .allMatch(
            request ->
                JobTrial.of(design, analysis, ParsedJob.parse(request.toString()))
                    .outcome()
                    .runs());
  }
}
