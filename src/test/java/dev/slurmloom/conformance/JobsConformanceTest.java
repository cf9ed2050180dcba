package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * Random jobs on mixed hardware, against real allocations. {@code -Djobs.seed} and {@code
 * -Djobs.clusters} (for each release) choose others.
 */
@Tag("conformance")
class JobsConformanceTest {
  private static final long SEED = Long.getLong("jobs.seed", 1);
  private static final int CLUSTERS = Integer.getInteger("jobs.clusters", 5);
  private static final int JOBS_PER_CLUSTER = 20;

  @TestFactory
  List<DynamicTest> verdictCpusAndMemoryAgree() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Release release : RealSlurm.RELEASES) {
      for (int i = 0; i < CLUSTERS; i++) {
        long seed = SEED + tests.size();
        tests.add(dynamicTest("seed " + seed + " on " + release, () -> compare(seed, release)));
      }
    }
    return tests;
  }

  private static void compare(long seed, Release release) {
    RandomJobs random = RandomJobs.of(seed, release, JOBS_PER_CLUSTER);
    RealSlurm.Reply reply =
        RealSlurm.of(release).run(random.design(), JobComparison.script(random.jobs()));
    assertThat(reply.ending()).as(reply.output()).isEqualTo(RealSlurm.Ending.ANSWERED);

    List<String> answers = JobComparison.answers(reply.output());
    JobComparison comparison = new JobComparison(random.design(), release);
    System.out.println(
        "jobs: seed " + seed + " on " + release + ": " + JobComparison.tally(answers));
    assertThat(answers).hasSize(JOBS_PER_CLUSTER);
    assertThat(answers.stream().flatMap(answer -> comparison.disagreement(answer).stream()))
        .as(random.slurmConf())
        .isEmpty();
  }
}
