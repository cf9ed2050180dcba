package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DiffCablesTest {
  private static final Path POD = Path.of("samples/gpu-pod");
  private static final Path DUMP = POD.resolve("as-built.txt");

  @TempDir Path work;

  @Test
  void theSampleAsBuiltHasOneSwapAndLacksOneUplink() {
    Run run = Run.of("diff", POD, DUMP);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("The cables of ib: 1 swap, 1 missing cable, 2,045 as planned\n")
        .contains("Swapped: unit2-rail3 port 2 and unit2-rail3 port 3 (rack B09, unit 39), which")
        .contains("Missing: unit2-rail3 port 54 (rack B09, unit 39) to spine11 port 22 (rack E01,")
        .contains("The topology agrees with the cabling");
  }

  @Test
  void theJsonHasEachCableWithItsDevicesAndPorts() {
    JsonNode cables = Run.of("diff", POD, DUMP, "--format", "json").json().get("cables");

    assertThat(cables.get("extra")).isEmpty();
    assertThat(cables.get("missing")).hasSize(1);
    assertThat(cables.at("/missing/0/b").toString())
        .isEqualTo("{\"device\":\"spine11\",\"port\":\"22\",\"rack\":\"E01\",\"unit\":31}");
    assertThat(cables.get("moved")).hasSize(1);
    assertThat(cables.at("/moved/0/to/port").asString()).isEqualTo("3");
    assertThat(cables.at("/moved/0/swappedWith/a/device").asString()).isEqualTo("gpu035");
  }

  @Test
  void aPlanThatIsAsBuiltAgreesAndDiffersFromTheOldPlanInALine() throws IOException {
    Path changed = Folders.copy(POD, work.resolve("changed"));
    Path table = changed.resolve("fabric/cables.csv");
    Files.writeString(
        table,
        Files.readString(table)
            .replaceFirst("ib,unit2-rail3,54,.*\n", "")
            .replace("gpu034,mlx5_2,unit2-rail3,2", "gpu034,mlx5_2,unit2-rail3,3")
            .replace("gpu035,mlx5_2,unit2-rail3,3", "gpu035,mlx5_2,unit2-rail3,2"));

    assertThat(Run.of("diff", changed, DUMP, DUMP).status()).isZero();
    assertThat(Run.of("diff", POD, changed).out())
        .startsWith("Network ib: 2 cables added; 3 cables removed\n");
  }

  @Test
  void anExportHoldsNoCablesAndSoNoneIsNew() {
    Path export = work.resolve("export");
    assertThat(Run.of("export", POD, "--out", export).status()).isZero();

    assertThat(Run.of("diff", export, POD).out()).doesNotContain("Network");
    assertThat(Run.of("diff", POD, export).out()).doesNotContain("Network");
  }
}
