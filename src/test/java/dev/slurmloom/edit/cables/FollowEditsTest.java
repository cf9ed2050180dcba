package dev.slurmloom.edit.cables;

import static dev.slurmloom.edit.cables.Followed.TOPOLOGY;
import static dev.slurmloom.edit.cables.Followed.WRITTEN;
import static dev.slurmloom.edit.cables.Followed.conf;
import static dev.slurmloom.edit.cables.Followed.inStep;
import static dev.slurmloom.edit.cables.Followed.islands;
import static dev.slurmloom.edit.cables.Followed.peers;
import static dev.slurmloom.edit.cables.Followed.replug;
import static dev.slurmloom.edit.cables.Followed.rules;
import static dev.slurmloom.edit.cables.Followed.state;
import static dev.slurmloom.edit.cables.Followed.twoTiers;
import static dev.slurmloom.edit.cables.Followed.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.FormatEdits;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FollowEditsTest {
  private static Edit lay(String network, String a, String b) {
    return CableEdits.lay(network, new CableEnd(a, ""), new CableEnd(b, ""), 0);
  }

  private static Edit addSwitches(String... names) {
    return CableEdits.addDevices(List.of(names), Device.of("", DeviceKind.SWITCH));
  }

  private static String management(int nodes) {
    return IntStream.rangeClosed(1, nodes)
        .mapToObj(node -> "mgmt,n%d,eno1,eth1,swp%1$d,25\n".formatted(node))
        .collect(Collectors.joining());
  }

  @Test
  void aMovedCableRewritesItsTwoLinesAndKeepsNamesAndComments() {
    assertThat(conf(inStep(inStep(twoTiers()).apply(replug("n2", "leaf3")))))
        .isEqualTo(WRITTEN.replace("n[1-2]", "n1").replace("n[5-6]", "n[2,5-6]"));
  }

  @Test
  void aCableThatChangesNoReachLeavesTheTopologyAlone() {
    Snapshot before = twoTiers();
    assertThat(conf(before.apply(CableEdits.removeDevices(List.of("spine1"))))).isEqualTo(WRITTEN);
    assertThat(conf(before.apply(lay("", "leaf1", "spine1")))).isEqualTo(WRITTEN);
  }

  @Test
  void aLeafThatLosesItsUplinksBecomesAnIslandAndComesBack() {
    Snapshot before = twoTiers();
    Snapshot cut =
        before.apply(
            CableEdits.remove(
                before.cluster().cabling().network("ib").orElseThrow().tiers().uplinks("leaf4")));
    assertThat(islands(inStep(cut))).containsExactly("n[1-6]", "n[7-8]");
    assertThat(islands(inStep(cut.apply(lay("", "leaf4", "spine2"))))).containsExactly("n[1-8]");
  }

  @Test
  void topologyYamlFollowsToo() {
    Snapshot yaml = twoTiers().apply(FormatEdits.convert(FileRole.TOPOLOGY_YAML));
    Snapshot after =
        inStep(
            yaml.apply(addSwitches("leaf5"))
                .apply(lay("", "leaf5", "spine1"))
                .apply(replug("n2", "leaf5")));
    assertThat(Followed.text(after.design(), FileRole.TOPOLOGY_YAML))
        .contains("by the door", "switch: leaf5", "leaf[3-5]");
  }

  @Test
  void aManagementSwitchThatReachesEverythingJoinsNothing() {
    String compute = Fabrics.twoTiers().replaceAll("ib,n[78].*\n", "");
    Snapshot after =
        Followed.of(compute + management(8), "")
            .apply(
                CableEdits.setNetworkKind("ib", "InfiniBand")
                    .then(CableEdits.setNetworkKind("mgmt", "Ethernet")))
            .apply(FollowEdits.follow(TOPOLOGY, List.of("ib", "mgmt")));
    assertThat(conf(inStep(after)))
        .isEqualTo(
            """
            SwitchName=leaf1 Nodes=n[1-2]
            SwitchName=leaf2 Nodes=n[3-4]
            SwitchName=leaf3 Nodes=n[5-6]
            SwitchName=eth1 Nodes=n[7-8]
            # Stands for 2 switches.
            SwitchName=spine1 Switches=leaf[1-3]
            """);
    assertThat(islands(after)).containsExactly("InfiniBand n[1-6]", "Ethernet n[7-8]");
    assertThat(islands(inStep(after.apply(CableEdits.removeDevices(List.of("leaf1"))))))
        .containsExactlyInAnyOrder("InfiniBand n[3-6]", "Ethernet n[1-2,7-8]");
  }

  @Test
  void aDrawingIsFollowedFromItsFirstCableWithManagementLast() {
    List<String> all = Hostlist.expand("n[1-8]");
    Snapshot drawn =
        Snapshot.of(Fabrics.withCables(""))
            .apply(addSwitches("eth1", "leaf1"))
            .apply(new Wiring("mgmt", all, List.of("eth1"), new WiringPattern.Dealt(1), 25).edit())
            .apply(
                new Wiring(
                        "ib", all.subList(0, 6), List.of("leaf1"), new WiringPattern.Dealt(1), 400)
                    .edit());
    assertThat(drawn.design().notes().topology(TOPOLOGY).follows()).containsExactly("ib", "mgmt");
    assertThat(conf(inStep(drawn)))
        .isEqualTo("SwitchName=eth1 Nodes=n[7-8]\nSwitchName=leaf1 Nodes=n[1-6]\n");
    assertThat(drawn.cluster().topologies().inForce()).isTrue();
  }

  @Test
  void anUnfollowedTopologyIsLeftAlone() {
    Snapshot after = twoTiers().apply(FollowEdits.unfollow(TOPOLOGY)).apply(replug("n2", "leaf3"));
    assertThat(conf(after)).isEqualTo(WRITTEN);
    assertThat(state(after)).isEqualTo(Following.State.NOT_FOLLOWING);
  }

  @Test
  void aNodeMovedByHandStaysAndHasAFixInEachDirection() {
    Snapshot hand =
        typed(
            typed(twoTiers(), FileRole.TOPOLOGY_CONF, "n[1-2]", "n1"),
            FileRole.TOPOLOGY_CONF,
            "n[3-4]",
            "n[2-4]");
    Snapshot after = hand.apply(replug("n8", "leaf3"));
    assertThat(conf(after)).contains("Nodes=n1 ", "Nodes=n[2-4]", "Nodes=n[5-6,8]");
    Finding finding =
        after.report().findings().stream()
            .filter(each -> each.rule().equals("topology-out-of-step"))
            .findFirst()
            .orElseThrow();
    assertThat(finding.message()).endsWith("n2 is on rack-b, but cabled to rack-a of ib");
    assertThat(conf(inStep(after.apply(finding.fixes().get(0).edit()))))
        .contains("n[1-2] # by the door");
    Snapshot recabled = inStep(after.apply(finding.fixes().get(1).edit()));
    assertThat(conf(recabled)).isEqualTo(conf(after));
    assertThat(peers(recabled, "n2")).containsExactly("mlx5_0>leaf2");
  }

  @Test
  void aLinkRemovedByHandIsNotPutBack() {
    Snapshot hand = typed(twoTiers(), FileRole.TOPOLOGY_CONF, "leaf[3-4]", "leaf3");
    Snapshot after =
        hand.apply(addSwitches("leaf5"))
            .apply(lay("", "leaf5", "spine1"))
            .apply(replug("n2", "leaf5"));
    assertThat(islands(after)).containsExactly("n[1-6]", "n[7-8]");
    assertThat(state(after)).isEqualTo(Following.State.OUT_OF_STEP);
    assertThat(islands(inStep(after.apply(FollowEdits.rewrite(TOPOLOGY)))))
        .containsExactly("n[1-8]");
    assertThat(peers(inStep(after.apply(FollowEdits.recable(TOPOLOGY))), "leaf4"))
        .containsExactly("1>n7", "2>n8");
  }

  @Test
  void typingIntoTheCablesIsAFindingAndLosesNothing() {
    Snapshot moved = typed(twoTiers(), FileRole.CABLES, "n2,mlx5_0,leaf1,2", "n2,mlx5_0,leaf3,9");
    Snapshot deleted = typed(twoTiers(), FileRole.CABLES, "ib,n2,mlx5_0,leaf1,2,400\n", "");
    Snapshot emptied = typed(twoTiers(), FileRole.CABLES, Fabrics.twoTiers(), "");
    assertThat(rules(moved)).contains("topology-out-of-step");
    assertThat(rules(deleted)).contains("placed-without-cables");
    assertThat(rules(emptied)).contains("cannot-follow");
    for (Snapshot each : List.of(moved, deleted, emptied)) {
      assertThat(conf(each)).isEqualTo(WRITTEN);
      assertThat(state(each)).isEqualTo(Following.State.OUT_OF_STEP);
    }
  }

  @Test
  void anUnreadableRowNeverShrinksTheTopology() {
    Snapshot broken =
        typed(twoTiers(), FileRole.CABLES, "n2,mlx5_0,leaf1,2,400", "n2,mlx5_0,leaf1,03-Jan,400");
    assertThat(state(broken)).isEqualTo(Following.State.UNKNOWN);
    for (Edit edit : List.of(replug("n8", "leaf3"), FollowEdits.rewrite(TOPOLOGY))) {
      assertThatThrownBy(() -> broken.apply(edit))
          .hasMessageStartingWith("Mend fabric/cables.csv:3");
    }
    assertThat(conf(broken.apply(lay("", "leaf1", "spine1")))).isEqualTo(WRITTEN);
  }

  @Test
  void anImportPlacesNewNodesButMovesNoneToAnotherIsland() {
    String tree =
        """
        SwitchName=leaf1 Nodes=n[1-2]
        SwitchName=leaf2 Nodes=n3
        SwitchName=spine1 Switches=leaf[1-2]
        SwitchName=eth Nodes=n[7-8]
        """;
    Snapshot before = Followed.of("", tree);
    Design imported = Followed.of(Fabrics.twoTiers(), tree, "ib").design();
    Snapshot after =
        before.with(FollowEdits.afterImport(before.design(), before.cluster(), imported));
    assertThat(islands(after)).containsExactly("n[1-6]", "Ethernet n[7-8]");
    assertThat(rules(after)).contains("topology-out-of-step");
  }

  @Test
  void aLineIsRenamedWithItsSwitch() {
    assertThat(
            conf(
                inStep(
                    twoTiers()
                        .apply(
                            CableEdits.renameDevices(
                                List.of("leaf3", "leaf1"), List.of("x", "y"))))))
        .isEqualTo(WRITTEN.replace("=leaf3", "=x").replace("leaf[3-4]", "x,leaf4"));
  }
}
