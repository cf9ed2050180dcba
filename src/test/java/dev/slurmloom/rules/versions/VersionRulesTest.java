package dev.slurmloom.rules.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.Noted;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionRulesTest {
  private static Snapshot running(String slurmdbd, String slurmctld, String more) {
    return Snapshot.of(
        Noted.cluster(
            "",
            "'release': '"
                + slurmctld
                + "', 'versions': {'slurmdbd': '"
                + slurmdbd
                + "'"
                + more
                + "}"));
  }

  private static List<String> versionProblems(Snapshot snapshot) {
    return Findings.problems(snapshot).stream()
        .filter(problem -> problem.contains(" version-"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "17.02,17.02,17.02,",
    "17.02,17.02,16.05,",
    "17.02,17.02,15.08,",
    "17.02,16.05,16.05,",
    "17.02,16.05,15.08,",
    "16.05,16.05,15.08,",
    "16.05,15.08,15.08,",
    "15.08,15.08,15.08,",
    "24.11,24.11,23.02,",
    "26.05,24.11,23.02,",
    "16.05,17.02,17.02,error version-order",
    "17.02,16.05,17.02,error version-order",
    "17.02,17.02,14.11,error version-window",
    "24.05,24.05,22.05,error version-window",
    "26.05,24.05,24.05,error version-window"
  })
  void orderAndWindow(String slurmdbd, String slurmctld, String slurmd, @Nullable String expected) {
    Snapshot snapshot = running(slurmdbd, slurmctld, ", 'slurmd': {'" + slurmd + "': 'n[1-4]'}");
    assertThat(versionProblems(snapshot))
        .isEqualTo(expected == null ? List.of() : List.of(expected));
    if (expected != null) {
      Fix fix = Findings.only(snapshot, expected.substring("error ".length())).fixes().getFirst();
      assertThat(versionProblems(snapshot.apply(fix.edit()))).isEmpty();
    }
  }

  @Test
  void commandsMustSuitBothDaemonsAndTheNodes() {
    assertThat(
            Findings.only(
                    running("25.05", "24.11", ", 'commands': {'23.02': 'login1'}"),
                    "version-window")
                .message())
        .isEqualTo("Slurm 23.02 on login1 is too old for slurmdbd 25.05");
    assertThat(versionProblems(running("25.05", "24.11", ", 'commands': {'25.05': 'login1'}")))
        .containsExactly("error version-order");
    assertThat(
            versionProblems(
                running(
                    "24.11",
                    "24.11",
                    ", 'commands': {'24.11': 'login1'}, 'slurmd': {'24.05': 'n[1-4]'}")))
        .containsExactly("error version-order");
    assertThat(
            versionProblems(
                running(
                    "24.11",
                    "24.11",
                    ", 'commands': {'24.11': 'login1'}, 'slurmd': {'24.05': 'n1'}")))
        .containsExactly("warning version-order");
  }

  @Test
  void filesForAnEarlyReleaseGetANote() {
    assertThat(Findings.only(running("16.05", "16.05", ""), "checked-as-later-release").message())
        .isEqualTo("The files are checked as 17.11, not as 16.05");
  }

  @Test
  void aMixedPartitionSplitsIntoCopiesOfItself() {
    Snapshot mixed = Snapshot.of(Designs.sample("mixed-versions"));
    assertThat(Findings.problems(mixed)).containsExactly("warning mixed-versions-in-partition");

    Snapshot split =
        mixed.apply(Findings.only(mixed, "mixed-versions-in-partition").fixes().getFirst().edit());

    assertThat(Findings.problems(split)).isEmpty();
    assertThat(Designs.text(split.design(), "slurm.conf"))
        .contains(
            """
            PartitionName=batch Nodes=cn[01-48] Default=YES
            PartitionName=batch-2405 Nodes=cn[49-64]
            """);
  }

  @Test
  void theFilesMustLoadOnTheOldestSlurmd() {
    String notes = "'release': '24.11', 'versions': {'slurmd': {'23.02': 'n[1-4]'}}";
    Snapshot snapshot = Snapshot.of(Noted.cluster("DataParserParameters=fast\n", notes));

    assertThat(snapshot.report().loads()).isTrue();
    assertThat(Findings.only(snapshot, "shared-files-version"))
        .satisfies(
            found -> assertThat(found.message()).startsWith("The files do not load on 23.02"))
        .satisfies(found -> assertThat(found.foldedNodes()).isEqualTo("n[1-4]"));
  }

  @Test
  void whatStopsEveryReleaseIsReportedOnce() {
    Design design =
        Noted.cluster(
            "NoSuchKey=1\n", "'release': '24.11', 'versions': {'slurmd': {'23.02': 'n[1-4]'}}");
    assertThat(Findings.problems(Snapshot.of(design))).containsExactly("fatal unknown-key");
  }

  @Test
  void anOlderSlurmdCannotReadTopologyYaml() {
    Design design =
        Designs.of(
            "slurm.conf",
            Designs.TREE_SETTINGS.replace("TopologyPlugin=topology/tree\n", "")
                + "NodeName=n[1-2] RealMemory=2000\n",
            "topology.yaml",
            """
            - topology: t
              cluster_default: true
              tree:
                switches:
                  - switch: s
                    nodes: n[1-2]
            """);
    Snapshot snapshot =
        Snapshot.of(
            Noted.with(design, "'release': '25.05', 'versions': {'slurmd': {'24.11': 'n1'}}"));
    assertThat(Findings.only(snapshot, "shared-files-version").message())
        .contains("24.11", "topology.yaml");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'slurmdbd': 24.11}",
        "{'slurmdbd': '24.12'}",
        "{'slurmd': '24.11'}",
        "{'slurmd': {'24.11': 'n[2-1]'}}",
        "{'slurmd': {'24.11': 'typo1'}}",
        "[]"
      })
  void anEntryThatCannotBeUsedIsReported(String versions) {
    assertThat(
            Findings.problems(
                Snapshot.of(Noted.cluster("", "'release': '24.11', 'versions': " + versions))))
        .containsExactly("warning unreadable-versions");
  }
}
