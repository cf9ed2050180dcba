package dev.slurmloom.workspace.open;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cli.Run;
import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaleIncludeTest {
  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif"})
  void aCopyThatDiffersFromTheNamedFileIsAFinding(String format, @TempDir Path temp)
      throws IOException {
    Path named = temp.resolve("site/nodes.conf");
    Path design = temp.resolve("design");
    Folders.put(
        design.resolve("slurm.conf"), "ClusterName=c\nSlurmctldHost=h\nInclude " + named + "\n");
    Folders.put(design.resolve("nodes.conf"), "NodeName=n[1-4]\n");

    Folders.put(named, "NodeName=n[1-2]\n");
    assertThat(Run.of("check", design, "--format", format).out()).contains("the two differ");
    Folders.put(named, "NodeName=n[1-4]\n");
    assertThat(Run.of("check", design, "--format", format).out()).doesNotContain("the two differ");
  }
}
