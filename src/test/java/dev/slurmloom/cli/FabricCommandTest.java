package dev.slurmloom.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.network.Fabrics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class FabricCommandTest {
  private static final String ODD =
      Fabrics.HEADING + "ib,n1,mlx5_0,=leaf\"1,1/3,400\nib,n2,mlx5_0,=leaf\"1,2/1,400\n";

  @TempDir Path folder;

  private Path design(String table) throws IOException {
    for (DesignFile file : Fabrics.withCables(table).files().values()) {
      Files.createDirectories(folder.resolve("site/fabric"));
      Files.write(folder.resolve("site").resolve(file.path()), file.source().bytes());
    }
    return folder.resolve("site");
  }

  private String written(String table, String name) throws IOException {
    assertThat(Run.of("fabric", design(table), "--out", folder.resolve(name)).err()).isEmpty();
    return Files.readString(folder.resolve(name));
  }

  @Test
  void jsonHasTheFiguresAndWhatAFailureLeaves() throws IOException {
    JsonNode network =
        Run.of(
                "fabric",
                design(Fabrics.twoTiers()),
                "--down",
                "leaf[1-2],leaf3:3",
                "--format",
                "json")
            .json()
            .at("/networks/0");
    assertThat(network.get("cutOff").asString()).isEqualTo("n[1-4]");
    assertThat(network.get("degraded").asString()).isEqualTo("n[5-6]");
    assertThat(network.get("largestJob").asInt()).isEqualTo(4);
    assertThat(network.at("/tiers/0/oversubscription").asDouble()).isEqualTo(1);
    assertThat(network.at("/tiers/1").has("oversubscription")).isFalse();
    assertThat(network.at("/singlePoints/0"))
        .hasToString("{\"device\":\"leaf1\",\"cutOff\":\"n[1-2]\"}");
  }

  @Test
  void whatIsNamedMustBeThere() throws IOException {
    Path site = design(Fabrics.twoTiers());
    assertThat(Run.of("fabric", site, "--down", "spine9").err()).contains("'spine9'");
    assertThat(Run.of("fabric", site, "--down", "leaf1:9").err()).contains("no cable in port 9");
    assertThat(Run.of("fabric", site, "--down", "leaf[").status()).isEqualTo(ExitStatus.TROUBLE);
    assertThat(Run.of("fabric", site, "--network", "eth").err()).contains("give one of ib");
  }

  @Test
  void theFlowBetweenTwoSelectionsIsAnUpperBound() throws IOException {
    assertThat(Run.of("fabric", design(Fabrics.twoTiers()), "--between", "n[1-4]", "n[5-8]").out())
        .isEqualTo("ib: at most 1.6 Tb/s each way\n");
  }

  @Test
  void namesStayTextInEveryFile() throws IOException {
    assertThat(written(ODD, "list.csv")).contains("ib,n1,mlx5_0,,,\"'=leaf\"\"1\",1/3,,,400,,\n");
    assertThat(written(ODD, "list.dot")).contains("\"n1\":\"mlx5_0\" -- \"=leaf\\\"1\":\"1/3\";");
    assertThat(written(ODD, "list.net"))
        .contains("# \"=leaf_1\"\n[3]\t\"H2\"[1]\n[5]\t\"H3\"[1]", "# \"n1 mlx5_0\"");
    Run.of("fabric", design(ODD), "--out", folder.resolve("list.xlsx"));
    try (ReadableWorkbook workbook = new ReadableWorkbook(folder.resolve("list.xlsx").toFile())) {
      assertThat(workbook.getSheets().map(Sheet::getName))
          .containsExactly("Cables", "Bill of materials", "Racks");
      Row row = workbook.getFirstSheet().read().get(1);
      assertThat(List.of(row.getCell(5), row.getCell(6)))
          .allMatch(cell -> cell.getType() == CellType.STRING)
          .extracting(cell -> cell.getText())
          .containsExactly("=leaf\"1", "1/3");
    }
  }

  @Test
  void aNetFileNamesTheNetworksThatItLeavesOut() {
    assertThat(Run.of("fabric", "samples/gpu-pod", "--out", folder.resolve("pod.net")).err())
        .contains("holds one network: ib, without mgmt.");
  }

  @Test
  void aPortIsTheSameWithALeadingZero() throws IOException {
    String table = Fabrics.twoTiers() + "ib,n1,mlx5_1,leaf1,02,400\nib,n2,mlx5_1,leaf1,20,400\n";
    assertThat(Run.of("check", design(table)).out()).containsOnlyOnce("[port-used-twice]");
  }

  @Test
  void hostsWithNoWayUpAreNotSaidToKeepBandwidth() throws IOException {
    assertThat(Run.of("fabric", design(Fabrics.twoTiers()), "--down", "spine[1-2]").out())
        .contains("n[1-2] lose all bandwidth to the top tier.");
  }

  @Test
  void theBillCountsSwitchesAndCables() throws IOException {
    Run.of("fabric", design(Fabrics.twoTiers()), "--materials", folder.resolve("bill.csv"));
    assertThat(Files.readAllLines(folder.resolve("bill.csv")))
        .endsWith("switch,,,,,,6", "cable,,,ib,400,,16");
  }

  @Test
  void aListNeverReplacesTheDesignsOwnOrLeavesARowOut() throws IOException {
    Path site = design(Fabrics.twoTiers());
    assertThat(Run.of("fabric", site, "--out", site.resolve("fabric/cables.csv")).status())
        .isEqualTo(ExitStatus.TROUBLE);
    assertThat(site.resolve("fabric/cables.csv")).hasContent(Fabrics.twoTiers());
    assertThat(
            Run.of(
                    "fabric",
                    design(ODD.replace("1/3", "03-Jan")),
                    "--out",
                    folder.resolve("list.csv"))
                .err())
        .contains("fabric/cables.csv:2", "is a date");
  }

  @Test
  void aKindThatOnlyTheShapeSuggestsIsShown() throws IOException {
    Path site = design(Fabrics.twoTiers() + "ib,leaf1,5,x1,1,400\nib,leaf2,5,x1,2,400\n");
    assertThat(Run.of("fabric", site).err()).contains("(x1)").doesNotContain("spine");
    Files.writeString(site.resolve("fabric/devices.csv"), "name,kind\nx1,host\n");
    assertThat(Run.of("fabric", site).err()).isEmpty();
  }
}
