package dev.slurmloom.edit.cables;

import static dev.slurmloom.edit.cables.Followed.TOPOLOGY;
import static dev.slurmloom.edit.cables.Followed.WRITTEN;
import static dev.slurmloom.edit.cables.Followed.conf;
import static dev.slurmloom.edit.cables.Followed.inStep;
import static dev.slurmloom.edit.cables.Followed.peers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.workspace.Snapshot;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WiringTest {
  private static Snapshot bare() {
    return Snapshot.of(Fabrics.withCables(""))
        .apply(CableEdits.setNetworkKind("ib", "InfiniBand"))
        .apply(
            CableEdits.addDevices(
                Hostlist.expand("leaf[1-4],spine[1-2]"),
                Device.of("", DeviceKind.SWITCH).withModel("", 8)));
  }

  private static Wiring wiring(String lower, String upper, WiringPattern pattern) {
    return new Wiring("", Hostlist.expand(lower), Hostlist.expand(upper), pattern, 400);
  }

  @Test
  void hostsGoByRailAndLeavesToEverySpine() {
    Snapshot rails =
        bare().apply(wiring("n[1-8]", "leaf[1-4]", new WiringPattern.ByRail(2)).edit());
    assertThat(peers(rails, "n5")).containsExactly("mlx5_0>leaf3", "mlx5_1>leaf4");
    Wiring uplinks = wiring("leaf[1-4]", "spine[1-2]", new WiringPattern.EachToEach(1));
    assertThat(uplinks.preview(rails.design(), rails.cluster()))
        .hasToString(
            "8 cables. leaf1 then uses 6 of 8 ports. spine1 then uses 4 of 8 ports."
                + " Oversubscription 2 : 1.");
    assertThat(conf(inStep(rails.apply(uplinks.edit()))).replace("# Stands for 2 switches.\n", ""))
        .isEqualTo(
            """
            SwitchName=leaf1 Nodes=n[1-4]
            SwitchName=leaf3 Nodes=n[5-8]
            SwitchName=spine1 Switches=leaf[1,3]
            """);
  }

  @Test
  void hostsAreDealtEvenlyWhicheverWayRound() {
    assertThat(conf(bare().apply(wiring("leaf[1-3]", "n[1-8]", new WiringPattern.Dealt(1)).edit())))
        .isEqualTo(
            """
            SwitchName=leaf1 Nodes=n[1-3]
            SwitchName=leaf2 Nodes=n[4-6]
            SwitchName=leaf3 Nodes=n[7-8]
            """);
  }

  @Test
  void aPatternIsRefusedWhenPortsRunOutOrRailsAreUneven() {
    assertThatThrownBy(
            () ->
                bare()
                    .apply(
                        wiring("leaf[1-4]", "spine[1-2]", new WiringPattern.EachToEach(3)).edit()))
        .hasMessage("spine1 would need 12 ports, and has 8 of its 8 free.");
    assertThatThrownBy(
            () -> bare().apply(wiring("n[1-8]", "leaf[1-4]", new WiringPattern.ByRail(3)).edit()))
        .hasMessageContaining("4 switches cannot be shared among 3 rails");
    assertThatThrownBy(
            () ->
                bare()
                    .apply(
                        wiring("n[1-8]", "leaf1", new WiringPattern.Dealt(Integer.MAX_VALUE))
                            .edit()))
        .hasMessageContaining("at most");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 4, 3",
    "swp1 swp2 swp49, swp3",
    "1/1 1/2 2/1, 2/2",
    "1/1 1/2 1/3, 1/4",
    "Ethernet1/1 Ethernet2/1 Ethernet1/2 Ethernet2/2, Ethernet3/1",
    "swp1s0 swp1s1 swp2s0, swp2s1",
    "swp1 swp2s0 swp3 swp4, swp5",
    "Ethernet0 Ethernet4 Ethernet8, Ethernet12",
    "01 02 03, 04"
  })
  void theNextPortIsLabelledLikeTheOthers(String used, String next) {
    StringBuilder table = new StringBuilder(Fabrics.HEADING);
    Stream.of(used.split(" "))
        .forEach(port -> table.append("ib,n1,a" + table.length() + ",leaf1," + port + ",100\n"));
    Snapshot after =
        Snapshot.of(Fabrics.withCables(table.toString()))
            .apply(CableEdits.lay("", new CableEnd("leaf1", ""), new CableEnd("n2", "p"), 0));
    assertThat(Followed.text(after.design(), FileRole.CABLES))
        .endsWith("ib,n2,p,leaf1," + next + ",100\n");
  }

  @Test
  void aPortThatIsTakenIsRefused() {
    assertThatThrownBy(
            () ->
                Followed.twoTiers()
                    .apply(
                        CableEdits.lay("", new CableEnd("n1", ""), new CableEnd("leaf2", "1"), 0)))
        .hasMessage("leaf2 port 1 has a cable already.");
  }

  @Test
  void aTreeIsWiredWithoutChangingIt() {
    Snapshot wired =
        inStep(
            Followed.of("", WRITTEN)
                .apply(new TreeWiring(TOPOLOGY, "ib", 2, 2, 1, 16, 400).edit()));
    assertThat(conf(wired)).isEqualTo(WRITTEN);
    assertThat(peers(wired, "leaf3-rail2")).containsExactly("1>n5", "2>n6", "3>core-1", "4>core-2");
  }
}
