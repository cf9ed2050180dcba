package dev.slurmloom.generate;

import static dev.slurmloom.generate.FabricGeneratorTest.generator;
import static dev.slurmloom.generate.FabricGeneratorTest.made;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.Network;
import dev.slurmloom.network.NetworkTiers;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallationTest {
  @ParameterizedTest
  @CsvSource({
    "64,16 8,512",
    "128,32 16,1024",
    "256,64 32,2048",
    "512,128 128 64,4096",
    "1024,256 256 128,8192",
    "2048,512 512 256,16384"
  })
  void railsHaveTheSwitchesAndCablesOfTheReferenceDesigns(int nodes, String switches, int cables) {
    Network ib =
        Cabling.NONE
            .after(
                generator(GeneratedKind.RAIL_OPTIMISED, "nodes=" + nodes)
                    .newDesign("demo", "head", Release.newest()),
                _ -> false)
            .network("ib")
            .orElseThrow();
    NetworkTiers tiers = ib.tiers();

    List<List<String>> all =
        IntStream.rangeClosed(1, tiers.count()).mapToObj(tiers::switches).toList();
    assertThat(all).map(tier -> "" + tier.size()).containsExactly(switches.split(" "));
    assertThat(all)
        .map(tier -> tier.stream().mapToInt(each -> tiers.downlinks(each).size()).sum())
        .containsOnly(cables);
    assertThat(ib.cables()).hasSize(cables * tiers.count());
  }

  @ParameterizedTest
  @CsvSource({
    "FLAT,nodes=1",
    "FLAT,nodes=100 management=true ethernet-nodes=3",
    "FAT_TREE,management=true",
    "FAT_TREE,nodes=10",
    "FAT_TREE,nodes=62 ports=30 blocking=2:1 tiers=3",
    "FAT_TREE,nodes=100 ports=36 blocking=2:1 gpus=2 ethernet-nodes=100",
    "FAT_TREE,nodes=100 ports=8 spines=each",
    "FAT_TREE,nodes=90 ports=10 blocking=3:2",
    "RAIL_OPTIMISED,nodes=16",
    "RAIL_OPTIMISED,nodes=33 rails=3 spine-names=top",
    "RAIL_OPTIMISED,nodes=100 spines=each",
    "RAIL_OPTIMISED,nodes=128 management=true ethernet-nodes=20",
    "RAIL_OPTIMISED,nodes=300 management=true",
    "DRAGONFLY,management=true ethernet-nodes=80",
    "DRAGONFLY,groups=1",
    "DRAGONFLY,groups=3 switches-per-group=2",
    "DRAGONFLY,groups=6 switches-per-group=8",
    "DRAGONFLY,groups=9 switches-per-group=3 nodes-per-switch=2",
    "NVLINK,management=true ethernet-nodes=5",
    "NVLINK,racks=17"
  })
  void everyFabricCanBeBuiltAndHasNoFinding(GeneratedKind kind, String values) {
    Snapshot made = made(kind, values);

    requireSound(made);
    assertThat(Following.all(made.cluster(), made.design().notes()))
        .map(Following::state)
        .isEqualTo(
            kind == GeneratedKind.NVLINK || values.contains("switches-per-group=2")
                ? List.of()
                : List.of(Following.State.IN_STEP));
    assertThat(made.report().findings())
        .map(Finding::rule)
        .isEqualTo(values.contains("spines=each") ? List.of("equivalent-switches") : List.of());
  }

  @Test
  void aSecondFabricGetsNetworksAndRacksOfItsOwn() {
    String values = "nodes=40 management=true ethernet-nodes=2";
    Snapshot both =
        made(GeneratedKind.RAIL_OPTIMISED, values)
            .apply(generator(GeneratedKind.RAIL_OPTIMISED, values + " partition=more").edit());

    requireSound(both);
    assertThat(both.report().findings()).map(Finding::rule).containsExactly("disconnected-fabrics");
    assertThat(both.design().notes().topology("default").follows())
        .containsExactly("ib", "mgmt", "ib2", "mgmt2");
  }

  @Test
  void nodesWithOnlyEthernetAreAnIslandOfTheirOwn() {
    Snapshot made = made(GeneratedKind.RAIL_OPTIMISED, "management=true ethernet-nodes=20");
    Cabling cabling = made.cluster().cabling();

    assertThat(made.cluster().partitions())
        .extracting(made.analysis()::largestJob)
        .containsExactly(128, 20);
    assertThat(cabling.networks())
        .extracting(network -> network.name() + " " + network.kind() + " " + network.hosts().size())
        .containsExactly("ib InfiniBand 128", "mgmt Ethernet 148");
    assertThat(cabling.cablesOf("gpu034"))
        .map(cable -> cable + ", " + cable.gbps() + ", " + cable.metres())
        .contains(
            "gpu034 port mlx5_2 to unit2-rail3 port 2, 400.0, 10.0",
            "gpu034 port eno1 to eth2 port swp2, 25.0, 5.0");
    assertThat(cabling.device("gpu034").orElseThrow().place()).isEqualTo("B01, 11");
  }

  @Test
  void aDesignWithoutCablesGetsNoneUnasked() {
    Snapshot before = made(GeneratedKind.FLAT, "cables=false");

    assertThat(before.apply(generator(GeneratedKind.FLAT, "").edit()).cluster().cabling().isEmpty())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "FLAT,cables=false management=true,an Ethernet network needs them",
    "FLAT,node-names=switch#,would both be called switch1",
    "DRAGONFLY,groups=1 switches-per-group=2000 nodes-per-switch=1,at most 600"
  })
  void whatCannotBeCabledIsRefused(GeneratedKind kind, String values, String reason) {
    assertThatThrownBy(() -> made(kind, values))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining(reason);
  }

  private static void requireSound(Snapshot made) {
    Cabling cabling = made.cluster().cabling();
    List<String> taken = new ArrayList<>();
    for (Cable cable : cabling.cables()) {
      Stream.of(cable.a(), cable.b()).forEach(end -> taken.add(end.toString()));
    }
    for (Device device : cabling.devices()) {
      IntStream.range(0, device.height())
          .forEach(unit -> taken.add(device.rack() + " " + (device.unit() + unit)));
      assertThat(device.unit()).isBetween(1, 43 - device.height());
      if (device.isSwitch()) {
        assertThat(cabling.cablesOf(device.name()))
            .map(cable -> Integer.parseInt(cable.at(device.name()).port().replace("swp", "")))
            .isNotEmpty()
            .allMatch(port -> port <= device.ports());
      }
    }
    assertThat(new HashSet<>(taken)).hasSameSizeAs(taken);
    assertThat(cabling.cables()).allMatch(cable -> cable.metres() > 0 && cable.gbps() > 0);
  }
}
