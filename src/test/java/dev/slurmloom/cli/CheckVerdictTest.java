package dev.slurmloom.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the verdict of {@code check} may claim. */
class CheckVerdictTest {
  private static final String HEAD =
      """
      ClusterName=c
      SlurmctldHost=head
      SelectType=select/cons_tres
      SelectTypeParameters=CR_Core
      """;
  private static final String NODES = "NodeName=n[1-4] RealMemory=1000\n";
  private static final String PARTITION = "PartitionName=p Nodes=n[1-4] Default=YES\n";

  @TempDir Path root;

  private Path write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.writeString(file, text);
  }

  @ParameterizedTest
  @CsvSource({
    "AccountingStoreJobComment=YES, 20.11",
    "CacheGroups=0, 20.11",
    "TaskPluginParam=Boards, 21.08"
  })
  void aLineDoesNotChooseTheReleaseThatForgivesIt(String line, String release) throws IOException {
    write("slurm.conf", HEAD + NODES + PARTITION + line + "\n");
    Run run = Run.of("check", root);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("old-release-assumed", line.split("=", 2)[0]);
    assertThat(Run.of("check", root, "--slurm", release).status()).isZero();
    Run.of("fix", root, "--rule", "old-release-assumed", "--write");
    assertThat(Run.of("check", root).out()).contains("No problems", "slurmctld " + release);
  }

  @Test
  void anIncludedFileIsCheckedAsAPartOfItsSlurmConf() throws IOException {
    Path conf = write("slurm.conf", HEAD + "Include nodes.conf\nInclude conf.d/parts.conf\n");
    Path nodes = write("nodes.conf", NODES);
    Path parts = write("conf.d/parts.conf", PARTITION);

    assertThat(Run.of("check", parts).out()).contains("No problems");
    assertThat(Run.of("check", nodes, conf, parts).out()).contains("No problems");
    write("nodes.conf", NODES + "NodeName=n9 Sokets=2\n");
    assertThat(Run.of("check", nodes).out()).contains("nodes.conf:2", "unknown-key");
  }

  @Test
  void aNamesakeThatDiffersFromTheIncludedFileIsNamed() throws IOException {
    Path real = write("site/nodes.conf", NODES);
    write("copy/slurm.conf", HEAD + "Include " + real + "\n" + PARTITION);
    write("copy/nodes.conf", NODES);

    assertThat(Run.of("check", root.resolve("copy")).out()).contains("No problems");
    write("site/nodes.conf", "NodeName=n[1-2]\n");
    assertThat(Run.of("check", root.resolve("copy")).out())
        .contains("broken-include", "the two differ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif", "github"})
  void everyFormatNamesTheFilesThatWereNotRead(String format) throws IOException {
    write("slurm.conf", HEAD + NODES + PARTITION + "JobSubmitPlugins=lua\n");
    write("job_submit.lua", "-- anything\n");
    Run run = Run.of("check", root, "--format", format, "--fail-on", "warning");

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("job_submit.lua").doesNotContain("No problems.");
  }

  @Test
  void aClusterOfDynamicNodesIsSoundAndSaidToBeOne() throws IOException {
    write("slurm.conf", HEAD + "MaxNodeCount=64\nPartitionName=p Nodes=ALL Default=YES\n");

    assertThat(Run.of("check", root).out()).contains("No problems", "64 dynamic nodes");
    assertThat(Run.of("try", root, "--", "-N1").out())
        .contains("dynamic")
        .doesNotContain("forever");
  }

  @Test
  void sarifDoublesBraces() throws IOException {
    write("slurm.conf", HEAD + NODES + PARTITION + "PartitionName=q Nodes=switch{0}\n");

    assertThat(Run.of("check", root, "--format", "sarif").out()).contains("switch{{0}}");
  }
}
