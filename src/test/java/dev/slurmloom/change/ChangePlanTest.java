package dev.slurmloom.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.release.Release;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangePlanTest {
  private static final String CONF =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      NodeName=n1 CPUs=4
      NodeName=n2 CPUs=4 Gres=gpu:2
      PartitionName=a Nodes=ALL
      PartitionName=b Nodes=ALL
      """;
  private static final String CONFIGLESS = CONF + "SlurmctldParameters=enable_configless\n";

  private static ChangePlan plan(Design before, Design after, Release release, boolean everyHost) {
    return ChangePlan.of(
        new Configuration(before, Cluster.resolve(before, release)),
        new Configuration(after, Cluster.resolve(after, release)),
        everyHost);
  }

  private static ChangePlan plan(String before, String after, Release release) {
    return plan(Designs.of("slurm.conf", before), Designs.of("slurm.conf", after), release, false);
  }

  private static String risks(ChangePlan plan) {
    return plan.risks().stream()
        .map(risk -> risk.kind().label() + (risk.names().isEmpty() ? "" : risk.names()))
        .collect(Collectors.joining(" "));
  }

  /** With no old text, the new is a line to add. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PartitionName=b   | PartitionName=c                       | V24_11 | RECONFIGURE | in-partition[b]
          ''                | PartitionName=c Nodes=n1              | V17_11 | RECONFIGURE | ''
          b Nodes=ALL       | b Nodes=n1 MaxTime=5                  | V22_05 | RECONFIGURE | ''
          NodeName=n1       | #                                     | V24_11 | RECONFIGURE | on-nodes[n1] naming-nodes[n1]
          NodeName=n1       | #                                     | V23_11 | RESTART     | on-nodes[n1] naming-nodes[n1]
          n1 CPUs=4         | n1 CPUs=8                             | V24_11 | RECONFIGURE | on-nodes[n1]
          n1 CPUs=4         | n1 CPUs=8                             | V22_05 | RESTART     | on-nodes[n1]
          n1 CPUs=4         | n1 CoresPerSocket=2 ThreadsPerCore=2  | V26_05 | RECONFIGURE | on-nodes[n1]
          n1 CPUs=4         | n1 CoresPerSocket=4 ThreadsPerCore=2  | V26_05 | RECONFIGURE | ''
          n1 CPUs=4         | n1 procs=4                            | V22_05 | RECONFIGURE | ''
          n1 CPUs=4         | n1 CPUs=4 CpuSpecList=3               | V23_02 | RESTART     | ''
          n1 CPUs=4         | n1 CPUs=4 CpuSpecList=3               | V23_11 | RECONFIGURE | ''
          n1 CPUs=4         | n1 CPUs=4 Gres=gpu:1                  | V24_11 | RECONFIGURE | ''
          gpu:2             | gpu:3                                 | V24_11 | RECONFIGURE | on-nodes[n2]
          n1 CPUs=4         | n1 CPUs=4 State=down                  | V24_11 | RECONFIGURE | on-nodes[n1]
          n1 CPUs=4         | n1 CPUs=4 State=FUTURE                | V24_11 | RECONFIGURE | ''
          ''                | DownNodes=n2 Reason=fan               | V24_11 | RECONFIGURE | on-nodes[n2]
          ''                | DownNodes=n2 State=DRAIN              | V24_11 | RECONFIGURE | ''
          ''                | MaxNodeCount=20                       | V22_05 | RESTART     | ''
          ''                | BurstBufferType=burst_buffer/lua      | V22_05 | RESTART     | ''
          ''                | MaxJobCount=20000                     | V22_05 | RESTART     | ''
          ''                | MaxJobCount=20000                     | V24_11 | RECONFIGURE | ''
          ''                | MaxJobCount=5                         | V24_11 | RECONFIGURE | all
          ''                | PreemptMode=CANCEL                    | V24_11 | RECONFIGURE | running
          ''                | CommunicationParameters=EnableIPv6    | V26_05 | RESTART     | ''
          ''                | CommunicationParameters=block_null_hash | V26_05 | RECONFIGURE | ''
          ''                | AuthType=auth/slurm                   | V24_11 | RESTART     | running
          ''                | authtype=AUTH/munge                   | V24_11 | RECONFIGURE | ''
          ''                | SlurmctldPort=7000                    | V23_02 | RESTART     | running
          SlurmctldHost     | ControlMachine                        | V22_05 | RECONFIGURE | ''
          =head             | =head2                                | V24_11 | MANUAL      | all
          =demo             | =Demo                                 | V24_11 | RECONFIGURE | ''
          cons_tres         | linear                                | V24_11 | RESTART     | all
          ''                | KeyOfTheFuture=1                      | V26_05 | UNKNOWN     | all
          """)
  void saysWhatAChangeTakesAndCosts(
      String old, String now, Release release, Activation activation, String risks) {
    ChangePlan plan = plan(CONF, old.isEmpty() ? CONF + now : CONF.replace(old, now), release);

    assertThat(plan.activation()).isEqualTo(activation);
    assertThat(risks(plan)).isEqualTo(risks);
    if (plan.canEndJobs()) {
      assertThat(plan.summary()).doesNotContain("survive", "no job");
    }
  }

  @Test
  void aDefaultLineReachesTheNodesAfterIt() {
    String conf = "NodeName=a1\nNodeName=DEFAULT CPUs=4\nNodeName=n[1-2]\nNodeName=z1 CPUs=2\n";

    assertThat(risks(plan(conf, conf.replace("CPUs=4", "CPUs=8"), Release.V24_11)))
        .isEqualTo("on-nodes[n1, n2]");
  }

  @Test
  void slurmdIsStartedOnAddedNodesAndStoppedOnRemovedOnes() {
    String after =
        CONF.replace("=n1", "=n3").replace("gpu:2", "gpu:2 State=FUTURE")
            + "NodeName=f1 State=FUTURE\nNodeName=c1 State=CLOUD\n";

    assertThat(plan(CONF, after, Release.V24_11).steps())
        .endsWith("Run scontrol reconfigure", "Start slurmd on n3", "Stop slurmd on n1");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aConfiglessControllerStartsBeforeTheSlurmds(boolean everyHost) {
    Design before = Designs.of("slurm.conf", CONFIGLESS);
    Design after = Designs.of("slurm.conf", CONFIGLESS + "NodeName=n3\n");

    assertThat(plan(before, after, Release.V23_11, everyHost).steps())
        .containsSubsequence("Stop slurmctld", "Start slurmctld", "Restart every slurmd");
  }

  @Test
  void aNewPortIsGivenToConfiglessNodesByHand() {
    ChangePlan plan = plan(CONFIGLESS, CONFIGLESS + "SlurmctldPort=7000\n", Release.V24_11);

    assertThat(plan.activation()).isEqualTo(Activation.MANUAL);
    assertThat(plan.steps().get(1)).contains("--conf-server");
  }

  @Test
  void aMovedControllerNeedsItsSavedState() {
    assertThat(plan(CONF, CONF.replace("=head", "=head2"), Release.V24_11).steps().get(1))
        .contains("saved state");
  }

  @ParameterizedTest
  @CsvSource({
    "cgroup.conf, ConstrainCores=no, ConstrainCores=yes, RECONFIGURE, ''",
    "cgroup.conf, CgroupPlugin=cgroup/v1, CgroupPlugin=cgroup/v2, RESTART, running",
    "job_container.conf, BasePath=/a, BasePath=/b, RESTART, running",
    "job_container.conf, BasePath=/a, BasePath=/a # scratch, RECONFIGURE, ''",
    "job_submit.lua, a, b, RECONFIGURE, ''"
  })
  void otherFilesCountByWhatTheySay(
      String file, String old, String now, Activation activation, String risks) {
    ChangePlan plan =
        plan(
            Designs.of("slurm.conf", CONF, file, old),
            Designs.of("slurm.conf", CONF, file, now),
            Release.V24_11,
            false);

    assertThat(plan.activation()).isEqualTo(activation);
    assertThat(risks(plan)).isEqualTo(risks);
  }
}
