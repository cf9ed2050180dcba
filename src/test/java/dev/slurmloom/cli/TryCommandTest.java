package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TryCommandTest {
  private static final String SAMPLE = "samples/mixed-hardware";

  @Test
  void printsTheAllocationAndWhatItLeavesOut() {
    Run run = Run.of("try", SAMPLE, "--", "--exclusive", "-w", "large01", "--qos=high");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("Runs\n")
        .containsPattern("large01 +24 +49,152 MiB")
        .contains("--mem=0", "--qos=high", "may pick other nodes");
  }

  @Test
  void givesJsonForScripts() {
    JsonNode json =
        Run.of(
                "try",
                SAMPLE,
                "--format",
                "json",
                "--",
                "-N2",
                "--exclusive",
                "--mem=0",
                "-C",
                "westmere")
            .json();
    assertThat(json.get("schemaVersion").asInt()).isEqualTo(1);
    assertThat(json.get("verdict").asString()).isEqualTo("runs");
    assertThat(json.get("allocation").toString())
        .isEqualTo("[{\"nodes\":\"small[01-02]\",\"cpus\":12,\"memoryMiB\":24576,\"gpus\":0}]");
  }

  @Test
  void aJobThatDoesNotRunGivesStatusOne() {
    Run run = Run.of("try", SAMPLE, "--", "-p", "debug", "-t", "1:00:00");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "Pends forever", "MaxTime=00:30:00", "-p debug -t 00:30:00", "-p batch -t 1:00:00");
  }

  @Test
  void theCommandLineWinsOverAScript(@TempDir Path folder) throws IOException {
    Path script =
        Files.writeString(folder.resolve("job.sh"), "#!/bin/sh\n#SBATCH -N 99 -c 4\nhostname\n");
    assertThat(Run.of("try", SAMPLE, "--", script).status()).isEqualTo(1);
    assertThat(Run.of("try", SAMPLE, "--", "-N2", script).out()).contains("8 CPUs on 2 nodes");
  }

  @Test
  void aWrongCallGivesStatusTwo() {
    Run run = Run.of("try", SAMPLE, "--", "-N", "many");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("--nodes takes a number");
  }

  @Test
  void saysWhenSbatchWouldNotReadTheScript(@TempDir Path folder) {
    Path dos = Folders.put(folder.resolve("dos.sh"), "#!/bin/sh\r\n#SBATCH -N2\r\n");
    Path bare = Folders.put(folder.resolve("bare.sh"), "#SBATCH -N2\n");

    assertThat(Run.of("try", SAMPLE, "--", dos).out()).contains("Rejected", "DOS line breaks");
    assertThat(Run.of("try", SAMPLE, "--", bare).out())
        .contains("Rejected", "does not start with #!");
  }

  @Test
  void anOptionThatIsNotModelledGivesUnknownAndStatusOne() {
    Run run = Run.of("try", SAMPLE, "--format", "json", "--", "--overcommit");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("verdict").asString()).isEqualTo("unknown");
    assertThat(run.json().get("unmodelled").toString()).isEqualTo("[\"--overcommit\"]");
  }
}
