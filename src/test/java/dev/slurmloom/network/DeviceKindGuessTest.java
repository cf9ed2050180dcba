package dev.slurmloom.network;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DeviceKindGuessTest {
  @Test
  void aDeviceNamedLikeTheNodesIsAHostUnlessANodeIsCabledToIt() {
    Cabling cabling =
        Cabling.NONE.after(
            Fabrics.withCables(
                """
                a_device,b_device
                n1,n100
                n2,n100
                n9,spine1
                n100,spine1
                """),
            name -> name.matches("n[1-8]"));

    assertThat(cabling.device("n9").orElseThrow().kind()).isEqualTo(DeviceKind.HOST);
    assertThat(cabling.device("n100").orElseThrow().kind()).isEqualTo(DeviceKind.SWITCH);
  }

  @Test
  void aHostOnTwoLeavesIsNoWayBetweenThem() {
    Cabling cabling =
        Cabling.NONE.after(
            Fabrics.withCables("a_device,b_device\nx1,leaf1\nx1,leaf2\nx2,leaf1\nx3,leaf2\n"),
            _ -> false);

    assertThat(cabling.isSwitch("x1")).isFalse();
  }

  @Test
  void aManagementNetworkDoesNotMakeASmallSpineAHost() {
    StringBuilder table = new StringBuilder("network,a_device,b_device\n");
    for (int node = 1; node <= 8; node++) {
      table.append("ib,n%d,l%d\nmgmt,n%1$d,e1\n".formatted(node, node % 2));
    }
    table.append("ib,l0,s1\nib,l1,s1\nib,l0,s2\nib,l1,s2\n");
    Cabling cabling =
        Cabling.NONE.after(Fabrics.withCables(table.toString()), name -> name.startsWith("n"));

    assertThat(cabling.network("ib").orElseThrow().switches())
        .containsExactlyInAnyOrder("l0", "l1", "s1", "s2");
  }
}
