package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** diff, verify and upgrade. */
class RolloutCommandsTest {
  private static final Path EXPORT = Path.of("src/test/resources/exports/version-1");

  @TempDir Path root;

  private Path withAThirdNode() throws IOException {
    for (String file : List.of("slurm.conf", "topology.conf", "gres.conf")) {
      Files.writeString(
          root.resolve(file), Files.readString(EXPORT.resolve(file)).replace("n[1-2]", "n[1-3]"));
    }
    return root;
  }

  private Run verify(String report) throws IOException {
    return Run.of("verify", EXPORT, Files.writeString(root.resolve("report"), report));
  }

  private static String answer(String host) throws IOException {
    return Files.readString(EXPORT.resolve("SHA256SUMS"))
        .replace("  ", "  /etc/slurm/")
        .lines()
        .map(line -> host + ": " + line + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void diffSaysWhatChangesAndWhatThatTakesOnTheRelease() throws IOException {
    Path design = withAThirdNode();

    Run old = Run.of("diff", EXPORT, design, "--slurm", "22.05");
    assertThat(old.status()).isZero();
    assertThat(old.out())
        .containsSubsequence(
            "n3", "all", "takes a restart", "1. Stop slurmctld", "4. Start slurmctld");
    assertThat(Run.of("diff", EXPORT, design, "--slurm", "24.11").out())
        .containsSubsequence("takes a reconfigure", "1. Copy", "2. Run scontrol reconfigure");
    assertThat(Run.of("diff", design, design).out()).contains("nothing to roll out");
  }

  @Test
  void verifyPassesOnlyWhenEveryHostIsCurrent() throws IOException {
    Run clean = verify(answer("head") + answer("n1") + answer("n2"));
    assertThat(clean.status()).isZero();
    assertThat(clean.out()).isEqualTo("current (3): head,n[1-2]\n");

    Run drifted =
        verify(answer("head") + answer("n1").replaceAll("\\w{64}(?=.*topology)", "0".repeat(64)));
    assertThat(drifted.status()).isEqualTo(1);
    assertThat(drifted.out())
        .contains(
            "current (1): head", "stale (1): n1", "silent (1): n2", "topology.conf differs: n1");
  }

  @Test
  void verifyWithNoReportPrintsTheCommandThatGathersOne() {
    assertThat(Run.of("verify", EXPORT).out())
        .startsWith("clush -b -w 'head,n[1-2]' 'sha256sum /etc/slurm/slurm.conf ")
        .contains("/etc/slurm/topology.yaml");
  }

  @Test
  void verifyNamesAnInputThatItCannotUse() throws IOException {
    assertThat(
            List.of(
                verify("hello\n"),
                Run.of("verify", root, "-"),
                Run.of("verify", EXPORT, root.resolve("none"))))
        .allSatisfy(
            run -> {
              assertThat(run.status()).isEqualTo(2);
              assertThat(run.err()).contains(root.getFileName().toString());
            });
  }

  @Test
  void upgradeListsTheStopsAndRefusesToGoBack() {
    assertThat(Run.of("upgrade", "samples/mixed-versions", "--to", "26.05").out())
        .containsSubsequence(
            "by way of", "old[01-24] from 23.11", "To 26.05", "slurmdbd", "slurmctld", "slurmd on");

    Run back = Run.of("upgrade", "samples/mixed-versions", "--to", "24.11");
    assertThat(back.status()).isEqualTo(2);
    assertThat(back.err()).contains("25.05 is in use already");
  }
}
