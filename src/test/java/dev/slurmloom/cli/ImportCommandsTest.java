package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.importing.Rack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandsTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path generated() {
    Path design = folder.resolve("design");
    Run run =
        Run.of(
            "generate",
            "fat-tree",
            "--nodes",
            8,
            "--ports",
            10,
            "--no-cables",
            "--node-names",
            "n#",
            "--out",
            design);
    assertThat(run.out()).contains("8 nodes on 2 leaf switches").contains("No problems");
    return design;
  }

  @Test
  void generateNeverWritesOverADesign() {
    Run again = Run.of("generate", "flat", "--out", generated());

    assertThat(again.status()).isEqualTo(2);
    assertThat(again.err()).contains("already holds slurm.conf");
  }

  @Test
  void aDumpIsAPathWithItsOptions() throws IOException {
    Rack rack =
        Rack.small()
            .adapter("leaf1", "localhost HCA-1")
            .adapter("leaf2", "HCA-1 of n10")
            .hosts("leaf2", "oss1");
    Path map = write("names", rack.guid("localhost HCA-1") + " n9\n");

    Run run =
        Run.of(
            "check",
            write("dump.txt", rack.print()),
            "--format=json",
            "--node-name-map",
            map,
            "--host-pattern",
            " of (\\w+)",
            "--ignore-adapters",
            "^oss");

    assertThat(run.json().at("/clusters/0/islands/0/nodes").asString()).isEqualTo("n[1-10]");
  }

  @Test
  void diffShowsTheCablingAndFixWritesIt() throws IOException {
    Path design = generated();
    Path dump = write("dump.txt", Rack.small().print());

    Run before = Run.of("diff", design, dump);
    assertThat(before.status()).isEqualTo(1);
    assertThat(before.out())
        .contains("n5 is under leaf01 but cabled to leaf02")
        .containsPattern("leaf01 +4 links, 400 Gb/s +2 links, 200 Gb/s +2:1");

    assertThat(Run.of("check", design, dump).status()).isZero();
    assertThat(design.resolve("topology.conf")).content().contains("leaf01");

    assertThat(Run.of("fix", design, dump, "--write").status()).isZero();
    assertThat(Run.of("diff", design, dump).status()).isZero();
  }

  @Test
  void aWrongExpressionIsAWrongCall() throws IOException {
    Run run = Run.of("check", write("dump.txt", Rack.small().print()), "--host-pattern", "(");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--host-pattern").doesNotContain("Exception");
  }
}
