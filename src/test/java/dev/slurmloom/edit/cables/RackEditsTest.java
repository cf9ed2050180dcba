package dev.slurmloom.edit.cables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.design.notes.RackNotes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.network.Rack;
import dev.slurmloom.network.Racks;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;

class RackEditsTest {
  private static final String DEVICES =
      """
      name;kind;rack;unit;height;owner
      n1;host;A01;1;8;physics
      n2;host;A01;9;8;
      leaf1;switch;A01;42;;
      n3;host;A02;1;2;
      """;

  private Snapshot now =
      Snapshot.of(
          Fabrics.withCables(Fabrics.twoTiers()).with(DesignFile.of(FileRole.DEVICES, DEVICES)));

  private Racks racks() {
    return now.cluster().racks();
  }

  private List<String> places(String devices) {
    return Hostlist.expand(devices).stream()
        .map(name -> racks().device(name).orElseThrow().place())
        .toList();
  }

  private void refused(Edit edit, String reason) {
    assertThatThrownBy(() -> now.apply(edit))
        .isInstanceOf(EditRefused.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aMoveRewritesOnlyItsCells() {
    now = now.apply(RackEdits.move(List.of("n1"), "n1", "A02", 11));
    assertThat(Designs.text(now.design(), "fabric/devices.csv"))
        .isEqualTo(DEVICES.replace("n1;host;A01;1;", "n1;host;A02;11;"));
    assertThat(now.design().notes().isEmpty()).isTrue();
  }

  @Test
  void devicesOfOneRackKeepTheirDistanceAndMayTakeEachOthersUnits() {
    now = now.apply(RackEdits.move(List.of("n1", "n2"), "n2", "A01", 12));
    assertThat(places("n[1-2]")).containsExactly("A01, 4", "A01, 12");
  }

  @Test
  void takenUnitsAndTheTopOfTheRackRefuse() {
    refused(RackEdits.move(List.of("n3"), "n3", "A01", 16), "Unit 16 of A01 is taken by n2.");
    refused(RackEdits.move(List.of("n1"), "n1", "A02", 36), "A02 has units 1 to 42");
    refused(RackEdits.setHeight(List.of("n1", "n2"), 9), "Unit 9 of A01 is taken by n1.");
    refused(RackEdits.change("A01", "A01", 40), "leaf1 reaches unit 42");
    refused(RackEdits.add(List.of("A02"), 42), "already");
  }

  @Test
  void aRackOutlivesItsLastDeviceAndIsSaved() {
    now = now.apply(RackEdits.takeOut(List.of("n3"))).apply(RackEdits.add(List.of("B01"), 48));
    assertThat(racks().all()).extracting(Rack::name).containsExactly("A01", "A02", "B01");
    assertThat(NotesFormat.read(NotesFormat.write(now.design().notes())).racks().get("B01"))
        .map(RackNotes::height)
        .contains(48);
    now = now.apply(RackEdits.remove(List.of("A01", "A02", "B01")));
    assertThat(racks().all()).isEmpty();
    assertThat(racks().inNoRack()).hasSize(14);
  }

  @Test
  void aRenamedRackKeepsItsDevices() {
    now = now.apply(RackEdits.change("A01", "C07", 47));
    assertThat(places("n[1-2],leaf1")).containsExactly("C07, 1", "C07, 9", "C07, 42");
    assertThat(racks().rack("C07").orElseThrow().freeUnits()).isEqualTo(30);
  }

  @Test
  void fillingGoesRoundWhatIsThere() {
    List<String> nodes = Hostlist.expand("n[4-8]");
    refused(
        RackEdits.fill(nodes, new RackPlaces.Fill(List.of("A01"), 0, 8, 1)),
        "No room is left for n[7-8]");
    now = now.apply(RackEdits.fill(nodes, new RackPlaces.Fill(List.of("A01", "A02"), 0, 8, 1)));
    assertThat(places("n[4-8]"))
        .containsExactly("A01, 17", "A01, 25", "A01, 33", "A02, 3", "A02, 11");
  }

  @Test
  void fillingMakesAsManyRacksAsItTakes() {
    List<String> nodes = Hostlist.expand("n[4-8]");
    refused(RackEdits.fill(nodes, new RackPlaces.Fill(List.of(), 0, 43, 1)), "does not fit");
    now = now.apply(RackEdits.fill(nodes, new RackPlaces.Fill(List.of(), 2, 2, 5)));
    assertThat(places("n[4-8]")).containsExactly("A03, 5", "A03, 7", "A04, 5", "A04, 7", "A05, 5");
  }

  @Test
  void aPlaceIsReadAsItIsTyped() {
    for (String typed : List.of("A02, 12", "A02,12", "A02 U12", " A02 , u12")) {
      now =
          now.apply(RackEdits.takeOut(List.of("n4"))).apply(RackEdits.place(List.of("n4"), typed));
      assertThat(places("n4")).containsExactly("A02, 12");
    }
    now = now.apply(RackEdits.place(List.of("n5"), "A02"));
    assertThat(places("n5")).containsExactly("A02, 3");
    assertThatThrownBy(() -> RackEdits.place(List.of("n5"), "A02, top"))
        .hasMessageContaining("such as B01, 12");
  }
}
