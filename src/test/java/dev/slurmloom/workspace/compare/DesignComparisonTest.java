package dev.slurmloom.workspace.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.change.Activation;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.Noted;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignComparisonTest {
  private static final Design BEFORE =
      Designs.tree("n[1-4]", "SwitchName=a Nodes=n[1-2]\nSwitchName=b Nodes=n[3-4]\n");

  private static DesignComparison compare(Design after, Release release) {
    return DesignComparison.of(Findings.check(BEFORE, release), Findings.check(after, release));
  }

  private static Design withLine(String line) {
    return BEFORE.with(
        DesignFile.of(FileRole.SLURM_CONF, Designs.text(BEFORE, "slurm.conf") + line + "\n"));
  }

  @Test
  void saysWhatBecomesOfNodesAndJobs() {
    DesignComparison comparison =
        compare(
            Designs.tree("n[1-6]", "SwitchName=a Nodes=n1\nSwitchName=b Nodes=n[2-6]\n"),
            Release.V22_05);

    assertThat(comparison.changes())
        .containsExactly(
            "2 nodes added: n[5-6]",
            "1 node moved from a to b: n2",
            "Largest job of the cluster: -N2 → -N5",
            "Partition all: largest job -N2 → -N5; gains n[5-6]");
    assertThat(comparison.plan().steps())
        .containsExactly(
            "Stop slurmctld",
            "Copy the files to every host",
            "Restart every slurmd",
            "Start slurmctld",
            "Start slurmd on n[5-6]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Prolog=/a;Prolog=/z | Prolog=/b;Prolog=/z | Prolog /a,/z → /b,/z",
        "NodeName=x Sockets=2 | NodeName=x Boards=2 SocketsPerBoard=1 | Boards unset → 2"
      })
  void aChangedSettingIsNeverCalledMereText(String before, String after, String change) {
    Snapshot old = Findings.check(withLine(before.replace(';', '\n')), Release.V25_05);
    Snapshot now = Findings.check(withLine(after.replace(';', '\n')), Release.V25_05);

    assertThat(DesignComparison.of(old, now).changes()).singleElement().asString().contains(change);
  }

  @ParameterizedTest
  @CsvSource({
    "PartitionName=more Nodes=n1, V22_05, RECONFIGURE",
    "NodeName=x1, V24_05, RESTART",
    "NodeName=x1, V24_11, RECONFIGURE",
    "GresTypes=gpu, V23_02, RESTART",
    "GresTypes=gpu, V23_11, RECONFIGURE",
    "SlurmdPort=7000, V26_05, RESTART",
    "SlurmctldHost=spare, V26_05, RESTART",
    "StateSaveLocation=/var/spool, V26_05, RECONFIGURE",
    "SlurmdPort=6818, V26_05, RECONFIGURE",
    "SelectType=select/linear, V26_05, RESTART"
  })
  void whatItTakesDependsOnTheRelease(String line, Release release, Activation kind) {
    assertThat(compare(withLine(line), release).plan().activation()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "ClusterName=other, Remove the file clustername",
    "StateSaveLocation=/state, Copy the saved state"
  })
  void savedStateIsSeenToWhileTheControllerIsStopped(String line, String step) {
    DesignComparison comparison = compare(withLine(line), Release.V26_05);

    assertThat(comparison.plan().summary()).contains("by hand").doesNotContain("survive");
    assertThat(comparison.plan().steps().get(1)).startsWith(step);
  }

  @Test
  void anotherSpellingOfTheSameHardwareChangesNoNode() {
    Design respelt =
        BEFORE.with(
            DesignFile.of(
                FileRole.SLURM_CONF,
                Designs.text(BEFORE, "slurm.conf").replace("CPUs=4", "Sockets=4")));

    assertThat(compare(respelt, Release.V26_05).changes())
        .singleElement()
        .asString()
        .startsWith("The text of");
  }

  @Test
  void theOldestSlurmdDecides() {
    Design after = Noted.with(withLine("NodeName=x1"), "'versions': {'slurmd': {'23.02': 'n1'}}");
    assertThat(compare(after, Release.V24_11).plan().summary())
        .startsWith("On Slurm 23.02 this takes a restart");
  }

  @Test
  void aCommentStillHasToBeRolledOut() {
    assertThat(compare(BEFORE, Release.V24_11).plan().activation()).isEqualTo(Activation.NONE);
    DesignComparison comparison = compare(withLine("# a note"), Release.V24_11);
    assertThat(comparison.plan().activation()).isEqualTo(Activation.RECONFIGURE);
    assertThat(comparison.changes())
        .singleElement()
        .asString()
        .startsWith("The text of slurm.conf changes");
  }
}
