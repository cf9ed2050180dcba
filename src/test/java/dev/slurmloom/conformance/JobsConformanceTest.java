package dev.slurmloom.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.slurmloom.design.Designs;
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
        tests.add(
            dynamicTest(
                "seed " + seed + " on " + release,
                () -> compare(RandomJobs.of(seed, release, JOBS_PER_CLUSTER), release)));
      }
    }
    return tests;
  }

  /** Random clusters seldom bring GPU defaults and a job with GPUs together. */
  @TestFactory
  List<DynamicTest> gpuDefaultsAndChoicesOfSizeAgree() {
    String conf =
        """
        ClusterName=gpus
        SlurmctldHost=head
        SelectType=select/cons_tres
        SelectTypeParameters=CR_Core_Memory
        GresTypes=gpu
        DefMemPerCPU=1000
        NodeName=g[1-3] Sockets=2 CoresPerSocket=8 RealMemory=128000 Gres=gpu:a100:4
        PartitionName=p Nodes=ALL Default=YES DefCpuPerGPU=3 DefMemPerGPU=20000 MaxTime=30 DefaultTime=60
        PartitionName=x Nodes=ALL DefMemPerGPU=20000 OverSubscribe=EXCLUSIVE
        """;
    List<String> jobs =
        List.of(
            "--gres=gpu:1 --exclusive",
            "--gres=gpu:1 --exclusive --mem-per-gpu=40G",
            "-p x --gres=gpu:2",
            "--gpus-per-node=2 --gres=gpu:1",
            "--gres=gpu:A100:1",
            "--gres=gpu:2 -n8",
            "--gres=gpu:2 -n8 -N1",
            "--gres=gpu:1 -n10",
            "--gres=gpu:1 -n8 -N2",
            "--gres=gpu:1 -n8 -c1",
            "--gres=gpu:1 --ntasks-per-node=5 -N2",
            "--gres=gpu:1 -n5 --exclusive",
            "-N 2,4",
            "-N 1-5:2",
            "-N 4,8",
            "-N 2-1:1");
    RandomJobs fixed = new RandomJobs(conf, Designs.of("slurm.conf", conf), jobs);
    return RealSlurm.RELEASES.stream()
        .map(release -> dynamicTest(release.label(), () -> compare(fixed, release)))
        .toList();
  }

  private static void compare(RandomJobs random, Release release) {
    RealSlurm.Reply reply =
        RealSlurm.of(release).run(random.design(), JobComparison.script(random.jobs()));
    assertThat(reply.ending()).as(reply.output()).isEqualTo(RealSlurm.Ending.ANSWERED);

    List<String> answers = JobComparison.answers(reply.output());
    JobComparison comparison = new JobComparison(random.design(), release);
    System.out.println("Jobs on " + release + ": " + JobComparison.tally(answers));
    assertThat(answers).hasSameSizeAs(random.jobs());
    assertThat(answers.stream().flatMap(answer -> comparison.disagreement(answer).stream()))
        .as(random.slurmConf())
        .isEmpty();
  }
}
