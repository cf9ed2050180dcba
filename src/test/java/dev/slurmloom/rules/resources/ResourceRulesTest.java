package dev.slurmloom.rules.resources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.job.MixedCluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceRulesTest {
  private static final String HEAD = "ClusterName=c\nSlurmctldHost=head\nGresTypes=gpu,nic\n";
  private static final String THREE = "PartitionName=p Nodes=a,b,c Default=YES";
  private static final String ALL = "PartitionName=p Nodes=ALL Default=YES DefMemPerCPU=100\n";

  private static Snapshot mixed(String lines) {
    return MixedCluster.ofConf(MixedCluster.CONF + lines + "\n", Release.V24_11).snapshot();
  }

  private static Snapshot check(String lines, String... otherFiles) {
    Design design = Designs.of(otherFiles).with(DesignFile.of(FileRole.SLURM_CONF, HEAD + lines));
    return Findings.check(design, Release.V24_11);
  }

  /** slurm.conf after the rule's first fix, which must cure it and add no problem. */
  private static String fixed(Snapshot before, String rule, String file) {
    Snapshot after = before.apply(Findings.only(before, rule).fixes().getFirst().edit());
    assertThat(after.report().findings()).extracting(Finding::rule).doesNotContain(rule);
    assertThat(Findings.problems(after)).isEmpty();
    return Designs.text(after.design(), file);
  }

  private static String fixed(Snapshot before, String rule) {
    return fixed(before, rule, "slurm.conf");
  }

  @Test
  void noDefaultIsOneFindingWhoseFixSuitsEachPartition() {
    Snapshot snapshot =
        mixed(
            THREE
                + "\nPartitionName=q Nodes=h\nPartitionName=whole Nodes=c OverSubscribe=EXCLUSIVE");
    assertThat(Findings.only(snapshot, "no-default-memory").target().partitions())
        .containsExactly("p", "q");
    assertThat(fixed(snapshot, "no-default-memory"))
        .contains("Default=YES DefMemPerCPU=2048\n", "Nodes=h DefMemPerCPU=1024\n", "EXCLUSIVE\n");
  }

  @Test
  void noDefaultIsNeededWhereMemoryIsNotScheduled() {
    assertThat(
            Findings.problems(
                MixedCluster.ofConf(
                        MixedCluster.CONF.replace("_Memory", "") + THREE + "\n", Release.V24_11)
                    .snapshot()))
        .isEmpty();
  }

  @Test
  void aDefaultIsTooLargeFromOneMebibyteOver() {
    assertThat(Findings.problems(mixed(THREE + " DefMemPerCPU=2048"))).isEmpty();
    Snapshot snapshot = mixed(THREE + " DefMemPerCPU=2049");
    assertThat(Findings.problems(snapshot)).containsExactly("error default-memory-too-large");
    assertThat(Findings.only(snapshot, "default-memory-too-large").foldedNodes()).isEqualTo("a");
    assertThat(fixed(snapshot, "default-memory-too-large")).contains("DefMemPerCPU=2048");
  }

  @Test
  void threadsAndReservedMemoryCount() {
    assertThat(
            fixed(
                mixed("DefMemPerCPU=2048\n" + THREE + "\nPartitionName=q Nodes=h"),
                "default-memory-too-large"))
        .contains("\nDefMemPerCPU=2048\n", "Default=YES\n", "Nodes=h DefMemPerCPU=1024\n");
    assertThat(
            fixed(
                check("NodeName=n CPUs=4 RealMemory=400 MemSpecLimit=200\n" + ALL),
                "default-memory-too-large"))
        .contains("DefMemPerCPU=50");
  }

  @Test
  void noMemoryDefaultIsSetInBulk() {
    String nodes =
        """
        SelectTypeParameters=CR_Core_Memory
        NodeName=n[1-8] CPUs=32 RealMemory=128000
        NodeName=login CPUs=32 RealMemory=100
        PartitionName=p Nodes=ALL Default=YES\
        """;

    assertThat(isSafe(check(nodes + "\n"), "no-default-memory")).isFalse();
    assertThat(isSafe(check(nodes + " DefMemPerCPU=4000\n"), "default-memory-too-large")).isFalse();
    assertThat(isSafe(check(nodes + " DefMemPerNode=4000\n"), "default-memory-too-large"))
        .isFalse();
    assertThat(isSafe(mixed(THREE + " DefMemPerCPU=64000"), "default-memory-too-large")).isFalse();
    assertThat(isSafe(mixed(THREE), "no-default-memory")).isFalse();
    assertThat(isSafe(mixed(THREE + " DefMemPerNode=0"), "no-default-memory")).isFalse();
  }

  private static boolean isSafe(Snapshot snapshot, String rule) {
    return Findings.only(snapshot, rule).fixes().getFirst().safe();
  }

  @Test
  void valuesThatSlurmDropsAreReported() {
    String sound = THREE + " DefMemPerCPU=100 MaxTime=30 DefaultTime=";

    assertThat(Findings.problems(mixed(sound + "0:30:00"))).isEmpty();
    assertThat(Findings.problems(mixed(sound + "31"))).containsExactly("warning value-dropped");
    assertThat(Findings.problems(check("NodeName=n RealMemory=200 MemSpecLimit=200\n" + ALL)))
        .containsExactly("warning value-dropped");
  }

  @Test
  void aDefaultPerNodeIsLoweredToTheSmallestNode() {
    assertThat(fixed(mixed(THREE + " DefMemPerNode=70000"), "default-memory-too-large"))
        .contains("DefMemPerNode=24576");
  }

  @Test
  void unsetMemoryIsAsBadAsItsEffect() {
    String nodes = "NodeName=n1 CPUs=4 RealMemory=8000\nNodeName=n2 CPUs=4\n";
    assertThat(Findings.problems(check(nodes + ALL))).containsExactly("error real-memory-unset");
    assertThat(fixed(check(nodes + ALL), "real-memory-unset"))
        .contains("NodeName=n2 CPUs=4 RealMemory=8000");
    Snapshot noDefault = check("NodeName=n CPUs=4\nPartitionName=p Nodes=n Default=YES\n");
    assertThat(Findings.problems(noDefault)).containsExactly("warning real-memory-unset");
    assertThat(
            noDefault
                .apply(Findings.only(noDefault, "real-memory-unset").fixes().getFirst().edit())
                .report()
                .findings())
        .extracting(Finding::severity)
        .containsOnly(Severity.INFO);
  }

  @Test
  void cpusMustMatchSocketsCoresOrThreads() {
    assertThat(
            fixed(
                check("NodeName=DEFAULT Sockets=2 RealMemory=8000\nNodeName=n CPUs=16\n" + ALL),
                "cpu-count-mismatch"))
        .contains("CPUs=16 CoresPerSocket=8");
    assertThat(
            fixed(
                check("NodeName=n CPUs=20 Sockets=2 CoresPerSocket=8 RealMemory=8000\n" + ALL),
                "cpu-count-mismatch"))
        .contains("CPUs=16 ");
    assertThat(
            Findings.problems(
                check(
                    "NodeName=n CPUs=16 Sockets=2 CoresPerSocket=8 ThreadsPerCore=2"
                        + " RealMemory=8000\n"
                        + ALL)))
        .isEmpty();
  }

  @Test
  void anInheritedPerNodeDefaultMovesToThePartitionsThatUseIt() {
    Snapshot snapshot =
        mixed(
            "PartitionName=DEFAULT MaxTime=60 DefMemPerNode=4000\n"
                + THREE
                + " DefMemPerCPU=1000\nPartitionName=q Nodes=h");
    assertThat(fixed(snapshot, "per-node-memory-wins"))
        .endsWith(
            "PartitionName=DEFAULT MaxTime=60\n"
                + THREE
                + " DefMemPerCPU=1000\nPartitionName=q Nodes=h DefMemPerNode=4000\n");
    assertThat(
            fixed(mixed("DefMemPerCPU=1000\nDefMemPerNode=4000\n" + THREE), "per-node-memory-wins"))
        .doesNotContain("PerNode");
  }

  @Test
  void theLargestPartitionIsOfferedAsTheDefault() {
    assertThat(
            fixed(
                mixed("DefMemPerCPU=1000\nPartitionName=q Nodes=h\nPartitionName=p Nodes=a,b,c"),
                "no-default-partition"))
        .contains("a,b,c Default=YES");
  }

  @Test
  void forgottenNodesJoinTheirLikesButServersDoNot() {
    Snapshot snapshot =
        check(
"""
DefMemPerCPU=100
NodeName=n[1-3] CPUs=4 RealMemory=800
NodeName=m,head CPUs=8 RealMemory=800
NodeName=login
PartitionName=p Nodes=m Default=YES
PartitionName=q Nodes=n[1-2]
""");
    assertThat(Findings.only(snapshot, "nodes-in-no-partition").foldedNodes()).isEqualTo("n3");
    assertThat(fixed(snapshot, "nodes-in-no-partition")).contains("q Nodes=n[1-3]");
  }

  private static final String GPUS =
      "NodeName=g[1-3] CPUs=4 RealMemory=800 Gres=gpu:a100:4,nic:2\n" + ALL;

  @Test
  void gpusWithoutALineGetOne() {
    Snapshot snapshot =
        check(GPUS, "gres.conf", "NodeName=g[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-3]\n");
    assertThat(Findings.problems(snapshot)).containsExactly("error gres-not-covered");
    assertThat(fixed(snapshot, "gres-not-covered", "gres.conf"))
        .endsWith("\nNodeName=g3 Name=gpu Type=a100 File=/dev/nvidia[0-3]\n");
    assertThat(Findings.problems(check(GPUS))).isEmpty();
    assertThat(fixed(check(GPUS), "gres-not-covered", "gres.conf"))
        .startsWith("NodeName=g[1-3] Name=gpu");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AutoDetect=nvml                                               | ''
          Name=gpu File=/dev/nvidia[0-1];Name=gpu File=/dev/nvidia[2-3] | none of gpu:a100:4 on g[1-3]: its line has no Type
          Name=gpu Type=a100 File=/dev/nvidia[0-2]                      | only 3 of gpu:a100:4 on g[1-3]
          Name=gpu Type=v100 File=/dev/nvidia[0-3]                      | none of gpu:a100:4 on g[1-3]: its line has Type=v100
          NodeName=g2 AutoDetect=off;AutoDetect=nvml                    | none of gpu:a100:4 on g2
          AutoDetect=nvml;NodeName=g1 Name=nic Count=1                  | ''
          """)
  void countsWhatGresConfGives(String lines, String lack) {
    assertThat(check(GPUS, "gres.conf", lines.replace(';', '\n') + "\n").report().findings())
        .filteredOn(finding -> finding.rule().equals("gres-not-covered"))
        .extracting(Finding::message)
        .isEqualTo(lack.isEmpty() ? List.of() : List.of("gres.conf covers " + lack));
  }

  @Test
  void theMixedHardwareSampleIsSound() {
    assertThat(Snapshot.of(Designs.sample("mixed-hardware")).report().findings()).isEmpty();
  }

  @Test
  void fastScheduleZeroGoesByTheMemoryThatNodesReport() {
    String conf =
        HEAD
            + "SelectType=select/cons_res\nSelectTypeParameters=CR_Core_Memory\nNodeName=a CPUs=4\n"
            + ALL;

    assertThat(Findings.problems(Findings.check(Designs.of("slurm.conf", conf), Release.V18_08)))
        .containsExactly("error real-memory-unset");
    assertThat(
            Findings.problems(
                Findings.check(
                    Designs.of("slurm.conf", conf + "FastSchedule=0\n"), Release.V18_08)))
        .isEmpty();
  }
}
