package dev.slurmloom.ui.racks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.racks.RacksPicture;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.ui.CabledFixture;
import dev.slurmloom.ui.canvas.DeviceCanvas;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RacksViewTest extends CabledFixture {
  private DeviceCanvas canvas;

  @BeforeEach
  void showRacks() {
    openCabled(Fabrics.twoTiers(), "racks");
    canvas = lookup("#racks-canvas").query();
  }

  private RacksPicture picture() {
    settle();
    return (RacksPicture) onUi(canvas::picture);
  }

  private Point2D at(double x, double y) {
    Point point = onUi(canvas.viewport()::view).toScreen(x, y);
    return onUi(() -> canvas.localToScreen(point.x(), point.y()));
  }

  private Point2D at(Box box) {
    return at(box.centreX(), box.centreY());
  }

  private Point2D unit(String rack, int unit) {
    return at(picture().elevation(rack).orElseThrow().units(unit, 1));
  }

  @Test
  void aDeviceIsDraggedToFreeUnitsAndRefusedOnTakenOnes() {
    carry(unit("A01", 11), unit("A02", 14));
    assertThat(shown()).contains("Unit 12 of A02 is taken by n4.");
    letGo();
    assertThat(text("fabric/devices.csv")).isEqualTo(DEVICES);

    carry(unit("A01", 11), unit("A02", 22));
    assertThat(shown()).contains("n2 to A02, units 20 to 27");
    letGo();
    assertThat(place("n2")).isEqualTo("A02, 20");
    assertThat(selection().nodes()).containsExactly("n2");
    run("undo");
    assertThat(text("fabric/devices.csv")).isEqualTo(DEVICES);

    select("n[1-2]");
    carry(unit("A01", 2), unit("A01", 12));
    letGo();
    assertThat(List.of(place("n1"), place("n2"))).containsExactly("A01, 11", "A01, 19");
  }

  @Test
  void devicesAreDraggedOutOfTheTrayAndBack() {
    carry(at(picture().places().get("spine1")), unit("A01", 30));
    letGo();
    assertThat(place("spine1")).isEqualTo("A01, 30");
    carry(unit("A02", 4), at(picture().places().get("n5")));
    letGo();
    assertThat(place("n3")).isEmpty();
  }

  @Test
  void racksAreAddedRenamedAndRemoved() {
    fire("#add-racks");
    set("height", "48");
    fire("Add");
    assertThat(picture().elevation("A03").orElseThrow().rack().height()).isEqualTo(48);
    run("fit-all");
    jump(unit("A03", 20));
    clickOn(MouseButton.PRIMARY);
    run("remove-racks");
    assertThat(picture().elevation("A03")).isEmpty();

    Box frame = picture().elevation("A02").orElseThrow().frame();
    jump(at(frame.centreX(), frame.y() - 10));
    clickOn(MouseButton.PRIMARY);
    assertThat(selection().devicesAndNodes()).containsExactlyInAnyOrder("n3", "n4", "leaf2");
    run("edit-rack");
    set("name", "B07");
    fire("Change");
    assertThat(place("leaf2")).isEqualTo("B07, 40");
  }

  @Test
  void aRackIsAddedLikeTheLast() {
    keys(KeyCode.R);
    assertThat(shown()).contains("Adds 2 nodes (n[9-10]), 1 switch (leaf5) and 4 cables", "-N 10");
    fire("#confirm");
    assertThat(List.of(place("n10"), place("leaf5"))).containsExactly("A03, 9", "A03, 40");
    assertThat(selection().devices()).containsExactly("leaf5");
  }

  @Test
  void fillingShowsWhatItWillDo() {
    fire("#fill-racks");
    set("height", "50");
    assertThat(shown()).contains("does not fit a rack of 42");
    set("height", "16");
    assertThat(shown()).contains("4 devices in 2 racks: A[03-04]");
    fire("#confirm");
    assertThat(List.of(place("n6"), place("n7"))).containsExactly("A03, 17", "A04, 1");
  }

  @Test
  void aMoveToAnotherRackSaysThatTheLengthsStay() {
    openCabled("a_device,a_port,b_device,b_port,length_m\nn2,mlx5_0,leaf1,2,3\n", "racks");
    carry(unit("A01", 11), unit("A01", 22));
    letGo();
    assertThat(said).isEmpty();
    carry(unit("A01", 22), unit("A02", 22));
    letGo();
    assertThat(said).singleElement().asString().contains("The length of 1 cable is still");
  }
}
