package dev.slurmloom.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.Design;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;

class DumpedCablesTest {
  static final String DUMP =
      """
      Switch 65 "S-00000000000000a1" # "MF0;leaf1:MQM9700/U1" enhanced port 0 lid 1 lmc 0
      [1] "H-00000000000000b1"[1] # "n1.example.org mlx5_0" lid 3 4xNDR
      [2] "H-00000000000000b1"[2] # "n1.example.org mlx5_0" lid 4 2xNDR
      [3] "H-00000000000000b2"[1] # "MT4129 ConnectX7 Mellanox Technologies" lid 5 4xNDR
      [4] "H-00000000000000b3"[1] # "n2 HCA-1" lid 6 4xNDR
      [5] "H-00000000000000b4"[1] # "n2 HCA-1" lid 7 4xNDR
      [33] "S-00000000000000a2"[1] # "Quantum Mellanox Technologies" lid 2 4xHDR
      [34] "S-00000000000000a2"[2] # "Quantum Mellanox Technologies" lid 2 4xHDR
      [65] "H-00000000000000c1"[1] # "Mellanox Technologies Aggregation Node" lid 9 4xNDR

      Switch 40 "S-00000000000000a2" # "Quantum Mellanox Technologies" base port 0 lid 2 lmc 0
      [1] "S-00000000000000a1"[33] # "MF0;leaf1:MQM9700/U1" lid 1 4xHDR
      [2] "S-00000000000000a1"[34] # "MF0;leaf1:MQM9700/U1" lid 1 4xHDR
      """;

  private final Cabling cabling =
      Imports.of(ImportOptions.NONE, DUMP).cables(Snapshot.of(Design.EMPTY).cluster()).cabling();

  @Test
  void eachCableCountsOnceAndAdaptersBecomePorts() {
    assertThat(cabling.cables())
        .map(cable -> cable + " " + CableCells.speedLabel(cable.gbps()))
        .containsExactly(
            "adapter-00000000000000b2 port 1 to leaf1 port 3 400G",
            "n1 port mlx5_0 to leaf1 port 1 400G",
            "n1 port mlx5_0/2 to leaf1 port 2 200G",
            "n2 port HCA-1@00000000000000b3 to leaf1 port 4 400G",
            "n2 port HCA-1@00000000000000b4 to leaf1 port 5 400G",
            "leaf1 port 33 to sw-00000000000000a2 port 1 200G",
            "leaf1 port 34 to sw-00000000000000a2 port 2 200G");
    assertThat(cabling.network("ib").orElseThrow().kind()).isEqualTo("InfiniBand");
  }

  @Test
  void switchesHaveTheirModelsOuterPortsAndGuids() {
    assertThat(cabling.devices().stream().filter(Device::isSwitch))
        .map(device -> device.model() + " " + device.ports() + " " + device.guid())
        .containsExactly("MQM9700 64 0x00000000000000a1", "Quantum 40 0x00000000000000a2");
  }

  @Test
  void replacingKeepsWhatTheFirstOfTwoDumpsBreaksOffBefore() {
    String otherPlane =
        DUMP.replace("00000a", "00000d")
            .replace("00000b", "00000e")
            .replace("00000c", "00000f")
            .replace("leaf1", "leaf2")
            .replace("\"n", "\"m");
    Snapshot whole = Snapshot.of(replaced(Snapshot.of(Design.EMPTY), DUMP, otherPlane));
    String cut = DUMP.substring(0, DUMP.indexOf("[3]"));

    assertThat(Snapshot.of(replaced(whole, cut, otherPlane)).cluster().cabling().cables())
        .hasSize(14);
  }

  @Test
  void aLaterDumpWithNoCableIsRefusedLikeTheFirst() {
    String onlyItsHeading = "Switch 40 \"S-00000000000000d1\" # \"leaf2\"\n";

    assertThatThrownBy(() -> replaced(Snapshot.of(Design.EMPTY), DUMP, onlyItsHeading))
        .hasMessageContaining("input2:1: the dump shows no cable");
  }

  private static Design replaced(Snapshot base, String... dumps) {
    return new Import(
            Imports.of(ImportOptions.NONE, dumps).files(),
            ImportOptions.NONE,
            new CableChoice("", true, CableChoice.Aim.CABLES))
        .into(base.design(), base.cluster())
        .design();
  }
}
