package dev.slurmloom.analysis.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.job.placement.JobOutcome;
import dev.slurmloom.analysis.job.placement.JobVerdict;
import dev.slurmloom.release.Release;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What controllers of three releases gave under CR_Core_Memory. */
class RecordedAllocationsTest {
  private static final List<Release> RELEASES =
      List.of(Release.V22_05, Release.V24_11, Release.V26_05);

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                      | -n1 -w a                     | a 1/24576
          DefMemPerCPU=2048                       | -n1 -w h                     | h 2/4096
          DefMemPerCPU=2048                       | --exclusive -w c             | c 24/49152
          DefMemPerCPU=2048                       | --exclusive -w h             | rejected
          DefMemPerCPU=2048                       | --exclusive --mem=0 -w a,b,c | a 12/24576, b 20/65536, c 24/262144
          DefMemPerCPU=2048 OverSubscribe=FORCE:1 | -n1 --exclusive -w a         | a 12/24576
          DefMemPerCPU=2048 OverSubscribe=FORCE:2 | -n1 --exclusive -w a         | a 12/24576
          """)
  void getsWhatSlurmGave(String partition, String job, String expected) {
    for (Release release : RELEASES) {
      assertThat(MixedCluster.of(partition, release).answer(job))
          .as(release.label())
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --gres=gpu:1 --exclusive                   | g1 16/80000 | g1 16/80000    | g1 16/80000
          --gres=gpu:1 --exclusive --mem-per-gpu=40G | rejected    | rejected       | rejected
          --gpus-per-node=2 --gres=gpu:1             | g1 3/20000  | g1 3/20000     | rejected
          --gres=gpu:A100:1                          | rejected    | rejected       | rejected
          --gres=gpu:2 -n8                           | g1 8/40000  | g[1-2] 6/40000 | g[1-2] 6/40000
          --gres=gpu:2 -n8 -N1                       | g1 8/40000  | g1 8/40000     | g1 8/40000
          --gres=gpu:1 -n8                           | g1 8/20000  | rejected       | rejected
          -N 2-1:1                                   | rejected    | rejected       | rejected
          -N 1,3 --mem=1                              | rejected    | g1 1/1         | g1 1/1
          -N 1-4:1 --mem=1                           | rejected    | g[1-2] 1/1     | g[1-2] 1/1
          """)
  void getsTheGpusThatSlurmGave(String job, String on2205, String on2411, String on2605) {
    String conf =
        """
        ClusterName=gpus
        SlurmctldHost=head
        SelectType=select/cons_tres
        SelectTypeParameters=CR_Core_Memory
        GresTypes=gpu
        NodeName=g[1-2] Sockets=2 CoresPerSocket=8 RealMemory=128000 Gres=gpu:a100:4
        PartitionName=p Nodes=ALL Default=YES DefCpuPerGPU=3 DefMemPerGPU=20000 MaxTime=30 DefaultTime=60
        """;

    assertThat(RELEASES)
        .map(release -> MixedCluster.ofConf(conf, release).answer(job))
        .containsExactly(on2205, on2411, on2605);
  }

  @Test
  void aSocketThatIsNotFilledUpIsChargedButHoldsNoMemory() {
    String conf =
        MixedCluster.CONF.replace("CR_Core", "CR_Socket")
            + "PartitionName=p Nodes=a,b Default=YES DefMemPerCPU=";
    assertThat(MixedCluster.ofConf(conf + "2048\n", Release.V26_05).answer("-c 16"))
        .isEqualTo("b 20/32768");
    assertThat(MixedCluster.ofConf(conf + "3000\n", Release.V22_05).answer("-c 8"))
        .isEqualTo("b 10/30000");
  }

  @Test
  void fewerTasksThanMinNodesAreRejectedByTheNewestRelease() {
    JobOutcome outcome = MixedCluster.of("MinNodes=2", Release.V26_05).trial("-n1").outcome();
    assertThat(outcome.verdict()).isEqualTo(JobVerdict.REJECTED);
    assertThat(outcome.reason()).contains("too few for MinNodes=2");
  }

  @Test
  void anExclusivePartitionThatIsTriedFirstLeavesItsMarkOnOldReleases() {
    String partitions =
"""
DefMemPerCPU=100
PartitionName=x Nodes=a OverSubscribe=EXCLUSIVE PriorityTier=5
PartitionName=p Nodes=c
""";
    String job = "-p x,p -c 2 --ntasks-per-node=3 --mem-per-cpu=6G";
    assertThat(MixedCluster.ofConf(MixedCluster.CONF + partitions, Release.V22_05).answer(job))
        .isEqualTo("c 24/147456");
    assertThat(MixedCluster.ofConf(MixedCluster.CONF + partitions, Release.V24_11).answer(job))
        .isEqualTo("c 6/36864");
  }

  @Test
  void warnsOfANodeOnWhichTheJobWouldPend() {
    String conf =
        MixedCluster.CONF.replace("CR_Core_Memory", "CR_Core_Memory,CR_ONE_TASK_PER_CORE")
            + "PartitionName=p Nodes=c,h Default=YES OverSubscribe=EXCLUSIVE\n";
    assertThat(
            MixedCluster.ofConf(conf.replace("262144", "262144 Weight=0"), Release.V26_05)
                .trial("--mem-per-cpu=1500")
                .outcome()
                .notes())
        .anyMatch(note -> note.startsWith("Should Slurm pick one of h,"));
  }

  @Test
  void onlyAForcedCountAboveOneStacksOnAnExclusiveJob() {
    assertThat(exclusive("OverSubscribe=FORCE:1").gets()).isEqualTo("Whole node, alone");
    assertThat(exclusive("OverSubscribe=FORCE:2").gets())
        .isEqualTo("All CPUs, but up to 2 jobs on each");
  }

  private static SharingTable.Row exclusive(String partition) {
    Analysis analysis =
        MixedCluster.of(partition + " DefMemPerCPU=1000", Release.V26_05).snapshot().analysis();
    return SharingTable.of(analysis, analysis.cluster().partitions().getFirst(), 0).get(2);
  }
}
