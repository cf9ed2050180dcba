package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpgradeCommandTest {
  @TempDir Path root;

  private Path cluster(String name, String release, String select) throws IOException {
    Path folder = Files.createDirectory(root.resolve(name));
    Files.writeString(
        folder.resolve("slurmloom.json"),
        "{\"formatVersion\": 1, \"release\": \"" + release + "\"}");
    Files.writeString(
        folder.resolve("slurm.conf"),
        """
        ClusterName=%s
        SlurmctldHost=head
        SelectType=select/%s
        SelectTypeParameters=CR_Core_Memory
        NodeName=n[1-4] Sockets=2 CoresPerSocket=8 ThreadsPerCore=1 RealMemory=64000
        PartitionName=main Nodes=ALL Default=YES DefMemPerCPU=4000 MaxTime=14-00:00:00
        """
            .formatted(name, select));
    return folder;
  }

  private static void followTheHint(Path design) {
    Matcher hint =
        Pattern.compile("slurmloom (fix [^)]*)")
            .matcher(Run.of("upgrade", design, "--to", "23.11").out());
    assertThat(hint.find()).isTrue();
    assertThat(Run.of((Object[]) hint.group(1).split(" ", -1)).status()).isZero();
  }

  @Test
  void theHintMakesTheChange() throws IOException {
    Path design = cluster("demo", "22.05", "cons_res");

    followTheHint(design);

    assertThat(design.resolve("slurm.conf")).content().contains("select/cons_tres");
    assertThat(Run.of("upgrade", design, "--to", "23.11").out()).doesNotContain("fix:");
  }

  @Test
  void inAFederationTheHintChangesOneMember() throws IOException {
    Path first = cluster("first", "22.05", "cons_res");
    Path second = cluster("second", "23.02", "cons_res");
    Files.writeString(
        root.resolve("slurmloom.json"),
        """
        {"formatVersion": 1, "federation": {"name": "both", "members": ["first", "second"]}}
        """);

    followTheHint(root);

    assertThat(first.resolve("slurm.conf")).content().contains("select/cons_tres");
    assertThat(second.resolve("slurm.conf")).content().contains("select/cons_res");
    assertThat(Run.of("upgrade", root, "--to", "25.05").out())
        .contains(
            "first: Wait until every job that started under 22.05",
            "second: Wait until every job that started under 23.02");
  }

  @Test
  void itWaitsForTheJobsThatTheNextReleaseWouldKill() throws IOException {
    Path design = cluster("demo", "22.05", "cons_tres");

    assertThat(Run.of("upgrade", design, "--to", "25.05").out())
        .containsSubsequence(
            "To 23.11",
            "To 25.05",
            "1. Wait until every job that started under 22.05",
            "14 days",
            "slurmctld from 23.11");
    assertThat(Run.of("upgrade", design, "--to", "23.11").out()).doesNotContain("Wait");
  }

  @Test
  void itSaysWhatAForcedChangeTakesInEveryFormat() throws IOException {
    Path design = cluster("demo", "22.05", "cons_res");

    for (String format : new String[] {"text", "json", "markdown"}) {
      assertThat(Run.of("upgrade", design, "--to", "23.11", "--format", format).out())
          .contains("this takes", "--slurm 23.11 --write", "StateSaveLocation");
    }
  }
}
