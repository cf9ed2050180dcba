package dev.slurmloom.edit.cables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CablingChangeTest {
  private static final String SHEET =
      "Hall 2\r\nB_Device;Note;a_device\r\nleaf1;\"two\r\nlines; m²\";n1\r\n\r\nleaf1;ok;n2";

  private static Snapshot change(String table, Consumer<CablingChange> what) {
    return Snapshot.of(Fabrics.withCables(table))
        .apply(CableEdits.change("Test", (change, _) -> what.accept(change)));
  }

  private static String cables(Snapshot snapshot) {
    return snapshot.design().file(FileRole.CABLES).orElseThrow().source().text();
  }

  @Test
  void aChangeKeepsTheSeparatorTheOrderAndOtherColumns() {
    assertThat(cables(change(SHEET, change -> change.renameDevices(Map.of("leaf1", "top")))))
        .isEqualTo(SHEET.replace("leaf1", "top"));
  }

  @Test
  void aRemovedRowTakesAllItsLines() {
    assertThat(cables(change(SHEET, change -> change.removeDevice("n1"))))
        .isEqualTo("Hall 2\r\nB_Device;Note;a_device\r\n\r\nleaf1;ok;n2");
  }

  @Test
  void aColumnIsAddedWhenACableFirstNeedsIt() {
    Cable cable = Cable.between("fabric", new CableEnd("n3", ""), new CableEnd("leaf1", "1/3"), 0);
    assertThat(cables(change(SHEET, change -> change.add(cable))))
        .isEqualTo(SHEET.replace("a_device", "a_device;b_port") + "\r\nleaf1;;n3;1/3\r\n");
  }

  @Test
  void aNameNeverBecomesAFormulaAndIsReadBack() {
    for (String name : List.of("=cmd()", "'=x", "#1", "@a,\"b\"")) {
      Snapshot after =
          change(Fabrics.twoTiers(), change -> change.renameDevices(Map.of("spine1", name)));
      assertThat(cables(after)).doesNotContain(",=", ",@", ",\"@");
      assertThat(after.cluster().cabling().cablesOf(name)).hasSize(4);
    }
  }

  @Test
  void theFirstDeviceMakesItsTable() {
    Device leaf =
        Device.of("leaf1", DeviceKind.SWITCH).withModel("QM9700", 64).placed("A01", 42, 1);
    Snapshot after = change(Fabrics.twoTiers(), change -> change.put(leaf));
    assertThat(after.design().file(FileRole.DEVICES).orElseThrow().source().text())
        .isEqualTo("name,kind,model,ports,rack,unit,height\nleaf1,switch,QM9700,64,A01,42,1\n");
  }

  @Test
  void aTableThatCannotBeReadIsNotEdited() {
    Cable cable = Cable.between("ib", new CableEnd("n3", ""), new CableEnd("leaf1", ""), 0);
    assertThatThrownBy(() -> change("from,to\nn1,leaf1\n", change -> change.add(cable)))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining("fabric/cables.csv:1")
        .hasMessageContaining("a_device and b_device");
  }

  @Test
  void aSwitchThatIsNotListedStaysOneUnderAHostsName() {
    Snapshot after =
        change(Fabrics.twoTiers(), change -> change.renameDevices(Map.of("leaf1", "gpu-a")));

    assertThat(after.cluster().cabling().isSwitch("gpu-a")).isTrue();
  }

  @Test
  void aSwitchThatIsListedWithoutItsKindStaysOneToo() {
    Snapshot after =
        Snapshot.of(
                Fabrics.withCables(Fabrics.twoTiers())
                    .with(DesignFile.of(FileRole.DEVICES, "name,rack\nleaf1,A01\n")))
            .apply(CableEdits.renameDevices(List.of("leaf1"), List.of("gpu-a")));

    assertThat(after.design().file(FileRole.DEVICES).orElseThrow().source().text())
        .isEqualTo("name,rack,kind\ngpu-a,A01,switch\n");
  }

  @Test
  void aNameThatWouldBeReadAsAnEmptyCellIsRefused() {
    Snapshot before = Snapshot.of(Fabrics.withCables(Fabrics.twoTiers()));
    for (Edit edit :
        List.of(
            CableEdits.renameDevices(List.of("leaf1"), List.of("unknown")),
            CableEdits.addNetwork("none", ""),
            RackEdits.place(List.of("n1"), "TBD, 3"))) {
      assertThatThrownBy(() -> before.apply(edit))
          .isInstanceOf(EditRefused.class)
          .hasMessageContaining("empty cell");
    }
  }

  @Test
  void aPortIsTakenHoweverItIsSpelt() {
    Snapshot before = Snapshot.of(Fabrics.withCables(Fabrics.twoTiers()));
    Edit edit = CableEdits.lay("ib", new CableEnd("n1", "MLX5_0"), new CableEnd("leaf2", ""), 0);

    assertThatThrownBy(() -> before.apply(edit)).hasMessageContaining("has a cable already");
  }

  @Test
  void aCableCannotBeMovedToTheDeviceAtItsOtherEnd() {
    Snapshot before = Snapshot.of(Fabrics.withCables(Fabrics.twoTiers()));
    Edit edit = CableEdits.replug(before.cluster().cabling().cables().getFirst(), "n1", "n1");

    assertThatThrownBy(() -> before.apply(edit)).hasMessage("A cable joins two devices.");
  }

  @Test
  void aManagementCableTakesNoneOfASwitchsPorts() {
    Snapshot managed =
        Snapshot.of(Fabrics.withLeafPorts(Fabrics.twoTiers(), 4))
            .apply(
                CableEdits.change(
                    "Test",
                    (change, _) ->
                        change.lay(
                            "mgmt",
                            new CableEnd("leaf1", "mgmt0"),
                            new CableEnd("eth1", "swp1"),
                            1)));

    assertThat(cables(managed)).endsWith("mgmt,leaf1,mgmt0,eth1,swp1,1\n");
    assertThat(managed.report().findings())
        .noneMatch(finding -> finding.rule().equals("port-beyond-count"));
  }
}
