package dev.slurmloom.importing.compare;

import static dev.slurmloom.generate.GeneratorParameter.ETHERNET_NODES;
import static dev.slurmloom.generate.GeneratorParameter.MANAGEMENT;
import static dev.slurmloom.generate.GeneratorParameter.NODES;
import static dev.slurmloom.generate.GeneratorParameter.NODES_PER_SWITCH;
import static dev.slurmloom.generate.GeneratorParameter.PORTS;
import static dev.slurmloom.generate.GeneratorParameter.RAILS;
import static dev.slurmloom.importing.compare.Dumps.compare;
import static dev.slurmloom.importing.compare.Dumps.net;
import static dev.slurmloom.importing.compare.Dumps.withFactorySwitches;
import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.importing.AsBuilt;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableDifference;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.release.Release;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

class CableComparisonTest {
  private static final Cluster RAILED =
      Dumps.generated(
          GeneratedKind.RAIL_OPTIMISED,
          Map.of(NODES, "16", PORTS, "16", RAILS, "4", MANAGEMENT, "true", ETHERNET_NODES, "2"));
  private static final Cluster THREE_TIERS =
      Dumps.generated(GeneratedKind.FAT_TREE, Map.of(NODES, "144", PORTS, "12"));
  private static final Cluster SMALL = design(Fabrics.twoTiers());

  private static Cluster design(String cables) {
    return Cluster.resolve(Fabrics.withCables(cables), Release.newest());
  }

  private static List<String> told(CableComparison comparison) {
    return comparison.differences().stream().map(Miswiring::told).toList();
  }

  private static String without(Cluster cluster, Predicate<Cable> gone) {
    Cabling plan = cluster.cabling();
    return net(
        Cabling.of(
                plan.cables().stream().filter(gone.negate()).toList(),
                plan.devices(),
                Map.of(),
                _ -> false)
            .network("ib")
            .orElseThrow());
  }

  private static String counted(String net) {
    return Pattern.compile("mlx5_(\\d)")
        .matcher(net)
        .replaceAll(adapter -> "HCA-" + (Integer.parseInt(adapter.group(1)) + 1));
  }

  @Test
  void randomMiswiringsAreFoundAndNothingElse() {
    List<Cluster> fabrics =
        List.of(
            RAILED,
            THREE_TIERS,
            Dumps.generated(GeneratedKind.DRAGONFLY, Map.of(NODES_PER_SWITCH, "6")));
    for (int seed = 0; seed < 120; seed++) {
      Cluster cluster = fabrics.get(seed % 3);
      Miswiring wrong = new Miswiring(cluster.cabling(), seed, seed % 7);
      String dump = net(wrong.built());
      dump = seed % 2 == 0 ? dump : withFactorySwitches(dump);
      dump = seed % 4 < 2 ? dump : counted(dump);

      assertThat(told(compare(cluster, dump)))
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(wrong.expected());
    }
  }

  @Test
  void aDumpOfOneNetworkSaysNothingOfTheOthers() {
    AsBuilt built = AsBuilt.of(RAILED, Dumps.asImport(net(RAILED)));

    assertThat(built.agrees()).isTrue();
    assertThat(built.topology()).isPresent();
    assertThat(built.cables().orElseThrow().summary())
        .isEqualTo("All 128 cables of ib are as planned");
    assertThat(built.cables().orElseThrow().remarks())
        .anyMatch(remark -> remark.matches("Not compared.*: mgmt\\."));
  }

  @Test
  void aDumpOfAnotherClusterIsNotCalledEqual() {
    CableComparison comparison =
        compare(
            SMALL,
            """
            Switch 8 "S1" # "far"
            [1] "H1"[1]

            Hca 1 "H1" # "x1 mlx5_0"
            [1] "S1"[1]
            """);

    assertThat(comparison.agrees()).isFalse();
    assertThat(comparison.summary()).startsWith("No cable was compared");
    assertThat(
            compare(RAILED, withFactorySwitches(net(RAILED)).replace("gpu0", "other")).networks())
        .isEmpty();
  }

  @Test
  void adaptersThatAreAllCalledHca1AreMatchedByTheirCables() {
    String dump = withFactorySwitches(net(RAILED)).replaceAll("mlx5_\\d", "HCA-1");
    CableComparison comparison = compare(RAILED, dump);

    assertThat(comparison.differences()).isEmpty();
    assertThat(comparison.remarks()).anyMatch(remark -> remark.contains("would not show"));
    for (int seed = 0; seed < 20; seed++) {
      Miswiring wrong = new Miswiring(RAILED.cabling(), seed, 1);
      String built = withFactorySwitches(net(wrong.built())).replaceAll("mlx5_\\d", "HCA-1");
      assertThat(told(compare(RAILED, built))).as("seed %d", seed).isEqualTo(wrong.expected());
    }
  }

  @Test
  void adaptersUnderOtherNamesAreLearntFromMostHosts() {
    Miswiring wrong = new Miswiring(RAILED.cabling(), 1, 5);
    CableComparison comparison = compare(RAILED, net(wrong.built()).replace("mlx5_", "ibp2s"));

    assertThat(told(comparison)).containsExactlyInAnyOrderElementsOf(wrong.expected());
    assertThat(comparison.remarks()).anyMatch(remark -> remark.contains("ibp2s0 for mlx5_0"));
  }

  @Test
  void twoRailsSwappedOnOneHostAreShownAtTheHost() {
    String dump =
        net(RAILED)
            .replace("gpu003 mlx5_0", "gpu003 HCA-2")
            .replace("gpu003 mlx5_1", "gpu003 HCA-1");

    assertThat(compare(RAILED, counted(dump)).differences())
        .singleElement(InstanceOfAssertFactories.type(CableDifference.Swapped.class))
        .extracting(swap -> swap.one().from() + ", " + swap.other().from())
        .isEqualTo("gpu003 port mlx5_0, gpu003 port mlx5_1");
  }

  @Test
  void cageLabelsAreMappedToPortNumbers() {
    String labelled =
        Pattern.compile("((?:leaf|spine)\\d),(\\d)")
            .matcher(Fabrics.twoTiers())
            .replaceAll(
                end -> {
                  int port = Integer.parseInt(end.group(2)) - 1;
                  return end.group(1) + "," + (port / 2 + 1) + "/" + (port % 2 + 1);
                });

    assertThat(told(compare(design(labelled), without(SMALL, cable -> cable.line() == 10))))
        .containsExactly("missing [leaf1 port 2/1, spine1 port 1/1]");
    assertThat(
            told(
                compare(
                    design(labelled),
                    net(design(Fabrics.twoTiers().replace("leaf1,3", "leaf1,6"))))))
        .containsExactly("moved leaf1 port 2/1 to leaf1 port 3/2");
  }

  @Test
  void aGuidCountsBeforeTheCables() {
    Cluster cluster =
        Cluster.resolve(
            Fabrics.withCables(Fabrics.twoTiers())
                .with(
                    DesignFile.of(
                        FileRole.DEVICES, "name,kind,guid\nspine1,switch,0x00000000000000A6\n")),
            Release.newest());
    String dump = withFactorySwitches(net(SMALL)).replace("\"S6\"", "\"S-00000000000000a6\"");

    assertThat(compare(SMALL, dump).differences()).isEmpty();
    assertThat(compare(cluster, dump).differences())
        .hasSize(4)
        .allMatch(CableDifference.Swapped.class::isInstance);
  }

  @Test
  void switchesThatNothingTellsApartAreSaidToBeSo() {
    Cluster portless = design(Fabrics.twoTiers().replaceAll(",\\d(?=,)", ","));
    CableComparison comparison = compare(portless, withFactorySwitches(net(SMALL)));

    assertThat(comparison.differences()).isEmpty();
    assertThat(comparison.remarks())
        .anyMatch(remark -> remark.startsWith("Nothing tells some of spine[1-2]"));
  }

  @Test
  void aHostThatIsOffIsSaidToBeSo() {
    CableComparison comparison = compare(RAILED, without(RAILED, cable -> cable.touches("gpu007")));

    assertThat(told(comparison)).hasSize(4).allMatch(line -> line.startsWith("missing [gpu007"));
    assertThat(comparison.remarks())
        .contains("Hosts that are off, or have no cable at all: gpu007.");
  }

  @Test
  void theSwitchesCanBeCheckedBeforeAnyHostIsOn() {
    String dump =
        withFactorySwitches(without(RAILED, cable -> cable.a().device().startsWith("gpu")));
    CableComparison comparison = AsBuilt.of(RAILED, Dumps.asImport(dump)).cables().orElseThrow();

    assertThat(comparison.asPlanned()).isEqualTo(64);
    assertThat(told(comparison)).hasSize(64).allMatch(line -> line.startsWith("missing [gpu"));
  }

  @Test
  void whatADumpCutShortDoesNotShowIsNeitherMissingNorEqual() {
    String dump =
        """
        Switch 4 "S-0000000000000001" # "leaf1"
        [1] "H-0000000000000011"[1] # "n1 mlx5_0" lid 1 4xNDR
        [2] "H-0000000000000012"[1] # "n2 mlx5_0" lid 2 2xNDR
        [3] "S-0000000000000005"[1] # "spine1" lid 3 4xHDR
        [4] "S-0000000000000006"[1] # "spine2" lid 4 4xNDR

        Switch 4 "S-0000000000000002" # "leaf2"
        [1] "H-0000000000000013"[1] # "n3 mlx5_0" lid 5 4xNDR
        """;
    CableComparison comparison = compare(SMALL, dump);

    assertThat(comparison.summary())
        .isEqualTo("The cables of ib: 2 slow links, 3 as planned, 11 not compared");
    assertThat(comparison.remarks()).anyMatch(remark -> remark.contains("cut short"));
    assertThat(comparison.agrees()).isFalse();
  }

  @Test
  void anAdapterThatNamesNoHostIsNotCalledEqual() {
    CableComparison comparison =
        compare(SMALL, net(SMALL).replace("n3 mlx5_0", "MT4129 ConnectX7   Mellanox Technologies"));

    assertThat(comparison.summary()).isEqualTo("The cables of ib: 15 as planned, 1 not compared");
  }

  @Test
  void anotherHostInAPlannedPortIsAMove() {
    assertThat(told(compare(SMALL, net(SMALL).replace("n3 mlx5_0", "store1 mlx5_0"))))
        .containsExactly("moved n3 port mlx5_0 to store1 port mlx5_0");
  }
}
