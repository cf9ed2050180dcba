package dev.slurmloom.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.network.Fabrics;
import dev.slurmloom.ui.CabledFixture;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DeviceSheetsTest extends CabledFixture {
  @Test
  void aSwitchShowsItsPortsAndItsFailureAndIsEdited() {
    openCabled(Fabrics.twoTiers().replace("ib,leaf2,4,spine2,2,400\n", ""), "racks");
    assertThat(shown())
        .contains(
            "2 spines", "4 cables between hosts", "cuts off 2 hosts", "2 : 1", "worst: leaf2");
    select("leaf2");
    assertThat(shown())
        .contains(
            "Leaf of ib · 3 of 8 ports used",
            "spine1, port 2",
            "free; its siblings go to spine2",
            "2 to hosts · 1 up · 5 free",
            "2 hosts cut off: n[3-4].");
    assertThat(lookup("#port-4").query().getStyleClass()).contains("lacking");
    enter("inspect-model", "QM9790");
    enter("inspect-ports", "64");
    enter("inspect-place", "A01, 16");
    assertThat(shown()).contains("Unit 16 of A01 is taken by n2.");
    enter("inspect-place", "A01, 30");
    assertThat(text("fabric/devices.csv")).contains("leaf2,switch,QM9790,64,A01,30,2");
    click("#port-3");
    keys(KeyCode.ENTER);
    assertThat(selection().cables()).singleElement().hasToString("leaf2 port 3 to spine1 port 2");
  }

  @Test
  void aManagementPortIsNoneOfTheSwitchsOwn() {
    openCabled(Fabrics.twoTiers() + "mgmt,leaf2,mgmt0,eth1,swp1,1\n", "racks");
    select("leaf2");
    assertThat(shown()).contains("4 of 8 ports used");
  }

  @Test
  void typingAnotherRackSaysWhichLengthsAreStale() {
    openCabled(Fabrics.twoTiers(), "racks");
    interact(() -> session.view().selectCableOnLine(2));
    settle();
    enter("inspect-length", "2");
    select("n1");
    enter("inspect-place", "A01, 20");
    assertThat(said).noneMatch(line -> line.contains("old rack"));
    enter("inspect-place", "A02, 20");
    assertThat(said).anyMatch(line -> line.startsWith("The length of 1 cable is still"));
  }

  @Test
  void aCableIsEditedAndStaysSelected() {
    openCabled(Fabrics.twoTiers(), "racks");
    interact(() -> session.view().selectCableOnLine(2));
    assertThat(shown()).contains("n1 to leaf1", "1 host cut off: n1.");
    enter("inspect-to-port", "2");
    assertThat(text("fabric/cables.csv")).isEqualTo(Fabrics.twoTiers());
    enter("inspect-to-port", "7");
    enter("inspect-speed", "HDR");
    enter("inspect-length", "150 cm");
    assertThat(text("fabric/cables.csv")).contains("ib,n1,mlx5_0,leaf1,7,200,1.5\n");
  }

  @Test
  void theBandwidthBetweenTwoSelectionsIsAnUpperBound() {
    openCabled(Fabrics.twoTiers(), "racks");
    select("n1");
    assertThat(shown()).contains("ADAPTERS", "leaf1, port 1");
    select("n1,n8");
    assertThat(shown()).contains("at most 400 Gb/s");
    select("n[1-4]");
    run("measure-from");
    select("n[5-7]");
    assertThat(shown()).contains("Bandwidth from n[1-4] to n[5-7]", "at most 1.2 Tb/s");
    run("stop-measuring");
    assertThat(shown()).doesNotContain("Bandwidth from n[1-4]");
  }
}
