package dev.slurmloom.workspace.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.design.Designs;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Report;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FixerTest {
  private static final String NO_DEFAULT_MEMORY =
      """
      ClusterName=demo
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core_Memory
      ReturnToService=1
      ReturnToService=1
      NodeName=n[1-4] Sockets=2 CoresPerSocket=32 RealMemory=256000
      NodeName=spare Sockets=2 CoresPerSocket=32 RealMemory=256000
      PartitionName=main Nodes=n[1-4] Default=YES
      PartitionName=short Nodes=n[1-4],spare MaxNodes=2
      """;

  private static Snapshot check(String... pathsAndTexts) {
    return Findings.check(Designs.of(pathsAndTexts), Release.V24_11);
  }

  private static String slurmConf(Fixer.Result result) {
    return Designs.text(result.snapshot().design(), "slurm.conf");
  }

  @Test
  void aMemoryDefaultIsSetOnlyWhenAskedFor() {
    Snapshot before = check("slurm.conf", NO_DEFAULT_MEMORY);

    assertThat(slurmConf(Fixer.applySafe(before)))
        .isEqualTo(NO_DEFAULT_MEMORY.replaceFirst("ReturnToService=1\n", ""));
    Snapshot asked = Fixer.apply(before, Set.of("no-default-memory")).snapshot();
    assertThat(RunningJobEffect.between(before, asked).lines())
        .contains(
            "Partition main: a default job gets 1 CPU and 4,000 MiB instead of 1 CPU and 256,000"
                + " MiB");
  }

  static Stream<Arguments> harmfulEdits() {
    return Stream.of(
        Arguments.of(
            MemoryEdits.setDefault("main", MemoryAmount.perCpu(4000)), "4,000 MiB instead of"),
        Arguments.of(PartitionEdits.delete("short"), "Removing partition short"),
        Arguments.of(PartitionEdits.rename("short", "brief"), "Removing partition short"),
        Arguments.of(PartitionEdits.makeDefault("short"), "no longer go to main"),
        Arguments.of(PartitionEdits.set("main", "MaxTime", "10"), "MaxTime changes"),
        Arguments.of(PartitionEdits.set("main", "MaxNodes", "1"), "-N 4 becomes -N 1"),
        Arguments.of(PartitionEdits.removeNodes("short", List.of("n1")), "fewer nodes"),
        Arguments.of(NodeEdits.delete(List.of("spare")), "Removing spare"),
        Arguments.of(NodeEdits.set(List.of("n1"), Map.of("CoresPerSocket", "64")), "CPUs of n1"),
        Arguments.of(NodeEdits.set(List.of("n1"), Map.of("Weight", "5")), "Weight changes on n1"),
        Arguments.of(SettingEdits.set("StateSaveLocation", "/new"), "StateSaveLocation changes"));
  }

  @ParameterizedTest
  @MethodSource("harmfulEdits")
  void aFixThatIsWronglyCalledSafeIsHeldBack(Edit edit, String reason) {
    Snapshot real = check("slurm.conf", NO_DEFAULT_MEMORY);
    List<Finding> claimed =
        real.report().findings().stream()
            .map(
                finding ->
                    finding.rule().equals("no-default-memory")
                        ? finding.withFix(Fix.safe(edit))
                        : finding)
            .filter(finding -> !finding.rule().equals("repeated-key"))
            .toList();

    Fixer.Result result =
        Fixer.applySafe(
            new Snapshot(
                real.design(),
                real.fallback(),
                real.analysis(),
                new Report(claimed, List.of(), List.of())));

    assertThat(slurmConf(result)).isEqualTo(NO_DEFAULT_MEMORY);
    assertThat(result.refusals()).singleElement().asString().contains("not safe here", reason);
  }

  @ParameterizedTest
  @CsvSource({"256000,true", "8000,false"})
  void aLeftOutNodeIsPlacedInBulkOnlyIfJobsGetTheSameThere(int memory, boolean placed) {
    Snapshot before =
        check(
            "slurm.conf",
            NO_DEFAULT_MEMORY.replaceFirst("(spare .*)256000", "$1" + memory)
                + "TopologyPlugin=topology/tree\n",
            "topology.conf",
            "SwitchName=leaf Nodes=n[1-4]\n");

    assertThat(Findings.only(before, "unplaced-nodes").fixes().stream().anyMatch(Fix::safe))
        .isEqualTo(placed);
    assertThat(
            Designs.text(Fixer.applySafe(before).snapshot().design(), "topology.conf")
                .contains("spare"))
        .isEqualTo(placed);
  }

  @Test
  void aNewSettingGoesBesideItsKinAndNotAboveTheHeader() {
    String conf =
        """
        # Managed by hand
        ClusterName=demo
        SelectTypeParameters=CR_Core
        SlurmctldHost=head
        NodeName=n[1-4] CPUs=4
        PartitionName=main Nodes=ALL Default=YES
        """;
    Snapshot before = Findings.check(Designs.of("slurm.conf", conf), Release.V22_05);

    assertThat(slurmConf(Fixer.apply(before, Set.of("select-parameters"))))
        .isEqualTo(conf.replace("CR_Core\n", "CR_Core\nSelectType=select/cons_tres\n"));
  }

  /** In the lines, # is a number, and a semicolon ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          duplicate-node           | NodeName=m#;NodeName=m#                                  |
          duplicate-partition      | PartitionName=p# Nodes=n1;PartitionName=p# Nodes=n2      |
          undefined-nodes          | PartitionName=p# Nodes=n1,gone#                          |
          invalid-hostlist         | NodeName=m#x[2-1]                                        |
          cpu-count-mismatch       | NodeName=m# CPUs=3 Sockets=2 CoresPerSocket=1#           |
          default-memory-too-large | PartitionName=p# Nodes=n1 DefMemPerCPU=9000              |
          per-node-memory-wins     | PartitionName=p# Nodes=n1 DefMemPerCPU=1 DefMemPerNode=2 |
          empty-switch             |                 | SwitchName=s#
          undefined-switch         | NodeName=m#     | SwitchName=l# Nodes=m#;SwitchName=s# Switches=l#,missing#
          nodes-and-switches       | NodeName=m#,k#  | SwitchName=l# Nodes=m#;SwitchName=s# Nodes=k# Switches=l#
          node-on-several-leaves   | NodeName=m#,k#  | SwitchName=l# Nodes=m#;SwitchName=s# Nodes=k#,m#
          """)
  void manyFindingsTakeNoMoreChecksThanAFew(String rule, String confLines, String topologyLines) {
    Fixer.Result few = Fixer.apply(repeated(3, confLines, topologyLines), Set.of(rule));
    Snapshot before = repeated(1100, confLines, topologyLines);
    Fixer.Result many = Fixer.apply(before, Set.of(rule));

    assertThat(before.report().findings()).extracting(Finding::rule).contains(rule);
    assertThat(many.snapshot().report().findings()).extracting(Finding::rule).doesNotContain(rule);
    assertThat(many.trials()).isLessThanOrEqualTo(few.trials());
  }

  private static Snapshot repeated(int times, String confLines, String topologyLines) {
    return check(
        "slurm.conf",
        Designs.TREE_SETTINGS
            + "NodeName=DEFAULT CPUs=4 RealMemory=8000\nNodeName=n[1-2]\n"
            + "PartitionName=all Nodes=ALL Default=YES\n"
            + lines(times, confLines),
        "topology.conf",
        "SwitchName=first Nodes=n[1-2]\n" + lines(times, topologyLines));
  }

  private static String lines(int times, String pattern) {
    return pattern == null
        ? ""
        : IntStream.range(0, times)
            .mapToObj(i -> pattern.replace("#", Integer.toString(i)).replace(';', '\n') + "\n")
            .collect(Collectors.joining());
  }
}
