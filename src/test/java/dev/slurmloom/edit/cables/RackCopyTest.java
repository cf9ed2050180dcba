package dev.slurmloom.edit.cables;

import static dev.slurmloom.edit.cables.Followed.WRITTEN;
import static dev.slurmloom.edit.cables.Followed.conf;
import static dev.slurmloom.edit.cables.Followed.inStep;
import static dev.slurmloom.edit.cables.Followed.islands;
import static dev.slurmloom.edit.cables.Followed.peers;
import static dev.slurmloom.edit.cables.Followed.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.create.RackCopy;
import dev.slurmloom.generate.GeneratedKind;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.NetworkTiers;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;

class RackCopyTest {
  private static Device device(Snapshot snapshot, String name) {
    return snapshot.cluster().cabling().device(name).orElseThrow();
  }

  private static RackCopy likeFirst(Snapshot snapshot, String nodes, boolean addSpines) {
    return new RackCopy(device(snapshot, "gpu001").rack(), "", nodes, addSpines);
  }

  @Test
  void aRackSharesLeavesThatHaveRoom() {
    Snapshot before = Followed.generated(GeneratedKind.RAIL_OPTIMISED, 16);
    String model = "gpu001";
    Snapshot after = inStep(before.apply(likeFirst(before, "new[1-4]", false).edit()));
    assertThat(peers(after, "new1")).isEqualTo(peers(after, model));
    assertThat(device(after, "new1").unit()).isEqualTo(device(after, model).unit());
    assertThat(device(after, "new1").rack()).isNotIn("", device(after, model).rack());
    assertThat(Followed.text(after.design(), FileRole.GRES_CONF)).contains("new[1-4]");
    assertThat(after.analysis().largestJob(after.cluster().partitions().getFirst())).isEqualTo(20);
    assertThat(rules(after)).isEqualTo(rules(before));
  }

  @Test
  void aFullFabricGetsLeavesAndOnRequestSpines() {
    Snapshot before = Followed.generated(GeneratedKind.RAIL_OPTIMISED, 128);
    assertThatThrownBy(() -> before.apply(likeFirst(before, "", false).edit()))
        .hasMessageContaining("Adding spines would make room");
    Snapshot after = inStep(before.apply(likeFirst(before, "", true).edit()));
    NetworkTiers tiers = after.cluster().cabling().network("ib").orElseThrow().tiers();
    assertThat(tiers.switches(1))
        .hasSize(40)
        .allSatisfy(leaf -> assertThat(tiers.neighboursOf(leaf)).hasSize(32));
    assertThat(after.cluster().racks().holding(tiers.switches(2)))
        .map(rack -> rack.name())
        .containsExactly(before.cluster().racks().device("spine1").orElseThrow().rack());
    assertThat(islands(after).getFirst()).endsWith("[001-132]");
    assertThat(rules(after)).isEqualTo(rules(before));

    assertThat(conf(after))
        .contains(
            "# Stands for 32 switches.\nSwitchName=spine1 ",
            "# Stands for 8 switches.\nSwitchName=unit5 ");

    Snapshot again = inStep(after.apply(likeFirst(after, "", false).edit()));
    assertThat(again.cluster().cabling().network("ib").orElseThrow().switches()).hasSize(72);
  }

  @Test
  void aLeafIsCopiedWithItsUplinks() {
    Snapshot after = inStep(Followed.twoTiers().apply(new RackCopy("leaf4", "", "", false).edit()));
    assertThat(peers(after, "leaf5")).containsExactly("1>n9", "2>n10", "3>spine1", "4>spine2");
    assertThat(conf(after)).contains("SwitchName=leaf5 Nodes=n[9-10]");
  }

  @Test
  void withOnlyATreeALeafIsLinkedLikeItsSiblings() {
    Snapshot after =
        Followed.of("", WRITTEN).apply(new RackCopy("rack-b", "rack-c", "m[1-2]", false).edit());
    assertThat(conf(after)).contains("SwitchName=rack-c Nodes=m[1-2]");
    assertThat(after.cluster().topologies().standard().graph().parents("rack-c"))
        .containsExactly("core");
    assertThat(after.cluster().cabling().isEmpty()).isTrue();
  }
}
