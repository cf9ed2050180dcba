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
}
