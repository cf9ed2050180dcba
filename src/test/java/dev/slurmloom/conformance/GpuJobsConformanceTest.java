package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.export.rollout.LiveCluster;
import dev.slurmloom.release.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random GPU clusters and jobs, against real allocations. {@code -Dgpus.seed} and {@code
 * -Dgpus.clusters} choose others; the seed also picks the release.
 */
@Tag("conformance")
class GpuJobsConformanceTest {
  private static final long SEED = Long.getLong("gpus.seed", 2001);
  private static final int CLUSTERS = Integer.getInteger("gpus.clusters", 6);
  private static final int JOBS_PER_CLUSTER = 25;

  private record Asked(long seed, JobComparison comparison, List<String> answers) {}

  @Test
  void verdictsAgree() {
    RealSlurm.assumeAvailable();
    List<String> otherVerdicts = new ArrayList<>();
    List<String> refusedButCalledRuns = new ArrayList<>();
    int jobs = 0;
    int unknown = 0;
    int running = 0;
    int otherAllocations = 0;
    for (Asked asked :
        LongStream.range(SEED, SEED + CLUSTERS)
            .parallel()
            .mapToObj(GpuJobsConformanceTest::ask)
            .toList()) {
      for (String answer : asked.answers) {
        List<String> lines = answer.lines().toList();
        JobVerdict ours = asked.comparison.ours(lines.getFirst()).verdict();
        asked
            .comparison
            .otherVerdict(answer)
            .ifPresent(what -> otherVerdicts.add("seed " + asked.seed + ": " + what));
        if (ours == JobVerdict.RUNS && lines.get(1).equals("rejected")) {
          refusedButCalledRuns.add(otherVerdicts.getLast());
        }
        jobs++;
        unknown += ours == JobVerdict.UNKNOWN ? 1 : 0;
        running += ours == JobVerdict.RUNS && lines.get(1).equals("runs") ? 1 : 0;
        otherAllocations += asked.comparison.otherAllocation(answer).isPresent() ? 1 : 0;
      }
    }

    otherVerdicts.forEach(System.out::println);
    System.out.printf(
        "%d of %d verdicts agree, and %d are unknown; %d of %d allocations agree%n",
        jobs - otherVerdicts.size(), jobs, unknown, running - otherAllocations, running);

    assertThat(jobs).as("answered").isGreaterThanOrEqualTo(CLUSTERS * JOBS_PER_CLUSTER * 95 / 100);
    assertThat(refusedButCalledRuns).isEmpty();
    assertThat(otherVerdicts).hasSizeLessThanOrEqualTo(jobs * 5 / 1000);
    assertThat(otherAllocations).isLessThanOrEqualTo(running / 20);
  }

  private static Asked ask(long seed) {
    Release release = RealSlurm.RELEASES.get(Math.floorMod(seed, RealSlurm.RELEASES.size()));
    RandomJobs random = RandomGpuJobs.of(seed, release, JOBS_PER_CLUSTER);
    RealSlurm slurm = RealSlurm.of(release).withSetting(RandomGpuJobs.extraLine(seed));
    UnaryOperator<String> onNewController =
        script -> {
          RealSlurm.Reply reply = slurm.run(random.design(), script);
          if (reply.ending() == RealSlurm.Ending.DIED) {
            reply = slurm.run(random.design(), script);
          }
          assertThat(reply.ending()).as(reply.output()).isNotEqualTo(RealSlurm.Ending.REFUSED);
          return reply.output();
        };
    JobComparison comparison = new JobComparison(random.design(), release);
    List<String> answers = new ArrayList<>();
    for (String first : JobComparison.ask(random.jobs(), onNewController)) {
      // Now and then a job gets no answer before the script's time is up, nor do those after it.
      if (first.lines().count() < 2) {
        continue;
      }
      String job = first.lines().findFirst().orElseThrow();
      String answer = first;
      if (comparison.startedShortOfGpus(first) && LiveCluster.RELEASES.contains(release)) {
        answer = LiveGpuJob.answer(random.design(), release, job, first);
        System.out.printf("seed %d, with slurmd: %s%n", seed, answer.lines().limit(2).toList());
      } else if (comparison.otherVerdict(first).isPresent()) {
        // The jobs before it may have left the controller with GPUs that it takes to be busy.
        answer = JobComparison.ask(List.of(job), onNewController).getFirst();
        System.out.printf("seed %d, alone: %s%n", seed, answer.lines().limit(2).toList());
      }
      answers.add(answer);
    }
    return new Asked(seed, comparison, answers);
  }
}
