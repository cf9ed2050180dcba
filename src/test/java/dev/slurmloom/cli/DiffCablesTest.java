package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.disk.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

  @ParameterizedTest
  @ValueSource(strings = {"list.csv", "list.xlsx", "ptm.dot"})
  void theDesignsOwnCableListsAgreeWithIt(String name) {
    Path list = work.resolve(name);
    assertThat(Run.of("fabric", POD, "--out", list).status()).isZero();

    Run run = Run.of("diff", POD, list);

    assertThat(run.out() + run.err()).startsWith("All 2,206 cables of ib and mgmt are as planned");
    assertThat(run.status()).isZero();
  }

  @Test
  void lldpOfSomeHostsSaysNothingOfTheOthers() throws IOException {
    String seen =
        """
        %1$s: lldp.eno1.via=LLDP
        %1$s: lldp.eno1.chassis.name=ETH1.example.org
        %1$s: lldp.eno1.chassis.Bridge.enabled=on
        %1$s: lldp.eno1.port.ifname=swp%2$d
        """;
    Path lldp =
        Files.writeString(
            work.resolve("lldp.txt"),
            seen.formatted("gpu001", 2)
                + seen.formatted("gpu002", 1)
                + seen.formatted("gpu003", 3));

    Run run = Run.of("diff", POD, lldp);

    assertThat(run.out() + run.err())
        .startsWith("The cables of mgmt: 1 swap, 1 as planned, 155 not compared\n")
        .contains("Swapped: eth1 port swp1 and eth1 port swp2 (rack A04, unit 42)");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void anExportHoldsNoCablesAndSoNoneIsNew() {
    Path export = work.resolve("export");
    assertThat(Run.of("export", POD, "--out", export).status()).isZero();

    assertThat(Run.of("diff", export, POD).out()).doesNotContain("Network");
    assertThat(Run.of("diff", POD, export).out()).doesNotContain("Network");
  }
}
