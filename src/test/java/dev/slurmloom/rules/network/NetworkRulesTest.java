package dev.slurmloom.rules.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.network.Fabrics;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class NetworkRulesTest {
  private static List<Finding> findings(String table) {
    Set<String> ids = NetworkRules.ALL.stream().map(Rule::id).collect(Collectors.toSet());
    return Snapshot.of(Fabrics.withCables(table)).report().findings().stream()
        .filter(finding -> ids.contains(finding.rule()))
        .toList();
  }

  @Test
  void aSoundFabricHasNoFindingHoweverItsTableWasSaved() {
    String table = Fabrics.twoTiers();
    assertThat(findings(table)).isEmpty();
    assertThat(
            findings(
                "\uFEFFHall 2\r\n\r\n"
                    + table
                        .replace(',', ';')
                        .replace("a_device", "A Device")
                        .replace("400", "400 Gb/s")
                        .replace("\n", "\r\n;;;\r\n")))
        .isEmpty();
  }

  @Test
  void aMissingUplinkSaysWhereItsSiblingsGo() {
    assertThat(findings(Fabrics.twoTiers().replace("ib,leaf3,4,spine2,3,400\n", "")))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.message())
                  .isEqualTo("leaf3 has 1 uplink, where its siblings have 2");
              assertThat(finding.consequence())
                  .isEqualTo("It has 0 of 1 cable to spine2. Its oversubscription is 2 : 1.");
              assertThat(finding.target().devices()).containsExactly("leaf3");
            });
  }

  @Test
  void aPartFilledLeafMayHaveFewerUplinks() {
    String table =
        Fabrics.twoTiers()
            .replace("ib,leaf4,4,spine2,4,400\n", "")
            .replace("n8,mlx5_0,leaf4,2", "n8,mlx5_0,leaf3,9");
    assertThat(findings(table)).isEmpty();
  }

  @Test
  void aPortCannotServeTwoNetworks() {
    assertThat(findings(Fabrics.twoTiers() + "mgmt,n1,MLX5_0,eth1,swp1,25\n"))
        .extracting(Finding::placedMessage)
        .containsExactly("n1 port MLX5_0 has two cables (fabric/cables.csv:18)");
  }

  @Test
  void manyBadRowsAreOneFindingThatNamesTheirLines() {
    assertThat(findings(Fabrics.twoTiers().replace(",400", ",fast")))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.message()).startsWith("16 rows");
              assertThat(finding.consequence())
                  .startsWith("Line 2 of fabric/cables.csv: \"fast\" is not a speed");
            });
  }
}
