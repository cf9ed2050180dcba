package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** diff DESIGN LISTING... */
class DiffListingsTest {
  private static final Path FOLDER = Path.of("src/test/resources/listings");
  private static final Path DESIGN = FOLDER.resolve("design");

  @TempDir Path root;

  private Path changed(String name, UnaryOperator<String> change) throws IOException {
    return Files.writeString(
        root.resolve(name), change.apply(Files.readString(FOLDER.resolve(name))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.txt", "partitions.txt", "nodes.txt", "topology.txt"})
  void aDesignAgreesWithItsOwnListing(String name) {
    Run run = Run.of("diff", DESIGN, FOLDER.resolve(name), "--slurm", "24.11");

    assertThat(run.out()).startsWith("No difference").doesNotContain("restart", "removed");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nodes.txt      | RealMemory=64000 | RealMemory=32000 | Node n1: RealMemory is 32000 in the cluster, 64000 in the files
          nodes.txt      | NodeName=n4      | NodeName=n5      | Node n5: in the cluster, and not in the files
          nodes.txt      | Gres=.null.      | Gres=gpu:2(S:0)  | Node n1: Gres is gpu:2 in the cluster, not set
          partitions.txt | MaxTime=01:00:00 | MaxTime=02:00:00 | Partition main: MaxTime is 02:00:00
          partitions.txt | State=UP         | State=DRAIN      | State is DRAIN in the cluster, UP by default
          partitions.txt | n.1-4.           | n[1-3]           | Nodes is n[1-3] in the cluster, n[1-4] in the files
          config.txt     | 30 sec           | 45 sec           | KillWait is 45 sec in the cluster, 30 by default
          config.txt     | DefMemPerNode.*  | DefMemPerCPU = 9 | DefMem is 9 per CPU in the cluster, not set
          topology.txt   | n.3-4.           | n3               | Switch s2: Nodes is n3 in the cluster
          """)
  void aRealDifferenceIsShown(String name, String from, String to, String said) throws IOException {
    Run run = Run.of("diff", DESIGN, changed(name, text -> text.replaceFirst(from, to)));

    assertThat(run.out()).startsWith("1 difference").contains(said);
    assertThat(run.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "nodes.txt, RealMemory=6",
    "partitions.txt, MaxTime=01",
    "config.txt, = select/c",
    "topology.txt, Nodes=n[1"
  })
  void aListingThatIsCutShortIsSaidToBe(String name, String end) throws IOException {
    Run run =
        Run.of(
            "diff",
            DESIGN,
            changed(name, text -> text.substring(0, text.lastIndexOf(end) + end.length())));

    assertThat(run.out()).contains("cut short").doesNotContain("in the cluster");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void listingsCombineInOneFileOrSeveral() throws IOException {
    String nodes = Files.readString(FOLDER.resolve("nodes.txt"));
    Path both = changed("config.txt", text -> text + "$ scontrol -o show nodes\n" + nodes);

    Run run = Run.of("diff", DESIGN, both, FOLDER.resolve("topology.txt"), "--format", "json");

    assertThat(run.out())
        .contains("\"agrees\": true", "4 nodes", "3 switches", "settings", "PluginDir");
    assertThat(Run.of("check", FOLDER.resolve("config.txt")).err())
        .contains("scontrol show config");
  }

  @Test
  void nodesThatTheListingLacksAreNamed() throws IOException {
    Path one = changed("nodes.txt", text -> text.substring(0, text.indexOf('\n') + 1));

    assertThat(Run.of("diff", DESIGN, one).out()).contains("not in the listing: n[2-4]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "markdown"})
  void noSecretIsShown(String format) throws IOException {
    Path listing =
        changed(
            "config.txt",
            text ->
                text.replace(
                    "KillWait",
"""
JobCompPass = hunter2
JobCompLoc = https://a:hunter2@db/x
JobCompParams = password=hunter2
KillWait\
"""));

    assertThat(Run.of("diff", DESIGN, listing, "--format", format).toString())
        .contains("JobCompPass", "JobCompParams")
        .doesNotContain("hunter2");
  }
}
