package dev.slurmloom.ui.cabling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.analysis.cabling.NetworkFigures;
import dev.slurmloom.analysis.cabling.Rails;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.Designs;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.Fabrics;
import dev.slurmloom.network.Network;
import dev.slurmloom.ui.EditingFixture;
import dev.slurmloom.ui.canvas.CanvasPane;
import dev.slurmloom.ui.canvas.DeviceCanvas;
import dev.slurmloom.ui.insert.InsertActions;
import dev.slurmloom.ui.parts.Dialogs;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;

class CablingGesturesTest extends EditingFixture {
  private CanvasPane pane;
  private DeviceCanvas canvas;

  @Override
  protected Parent content() {
    pane = new CanvasPane(session, actions);
    InsertActions.register(session, actions);
    canvas = pane.add(DesignView.CABLING, new CablingGestures(session, actions));
    return pane;
  }

  private void show(Design design) {
    open(design);
    interact(pane::requestFocus);
    key(KeyCode.DIGIT2);
  }

  private void showTwoTiers() {
    show(Fabrics.withCables(Fabrics.twoTiers()));
  }

  private Box box(String hostlist) {
    settle();
    return onUi(() -> canvas.picture().around(Hostlist.expand(hostlist)).orElseThrow());
  }

  private Point2D world(double x, double y) {
    return onUi(
        () -> {
          Point at = canvas.viewport().view().toScreen(x, y);
          return canvas.localToScreen(at.x(), at.y());
        });
  }

  private Point2D on(String device) {
    Box box = box(device);
    return world(box.centreX(), box.centreY());
  }

  /** On the title of the card whose first host this is. */
  private Point2D card(String host) {
    Box box = box(host);
    return world(box.x() + 10, box.y() - 28);
  }

  private void confirm() {
    interact(
        () -> {
          DialogPane dialog = (DialogPane) Dialogs.front().orElseThrow().getScene().getRoot();
          ((Button) dialog.lookupButton(dialog.getButtonTypes().getLast())).fire();
        });
    settle();
    assertThat(labels(".refusal")).isEmpty();
    interact(
        () -> {
          stage.requestFocus();
          pane.requestFocus();
        });
  }

  private Network network() {
    return snapshot().cluster().cabling().networks().getFirst();
  }

  @Test
  void clicksMarqueesAndArrowsSelect() {
    showTwoTiers();
    click(on("leaf1"));
    assertThat(selection().devices()).containsExactly("leaf1");

    send(canvas, MouseEvent.MOUSE_PRESSED, on("n8"), true);
    send(canvas, MouseEvent.MOUSE_RELEASED, on("n8"), true);
    assertThat(selection().devicesAndNodes()).containsExactly("leaf1", "n8");

    dragAndDrop(world(box("leaf2").x() + 9, box("leaf2").y() - 9), on("leaf3"));
    assertThat(selection().devicesAndNodes()).containsExactly("leaf2", "leaf3");
    key(KeyCode.RIGHT);
    assertThat(selection().devicesAndNodes()).containsExactly("leaf4");
    click(card("n3"));
    assertThat(selection().nodes()).containsExactly("n3", "n4");
  }

  @Test
  void aDragLaysACableOnTheNextFreePortsAndDeleteRemovesIt() {
    showTwoTiers();
    carry(on("leaf1"), on("spine2"));
    assertThat(labels("#cabling-callout"))
        .containsExactly("Lay a cable from leaf1 to spine2, on the next free ports");
    letGo();

    assertThat(text("fabric/cables.csv"))
        .isEqualTo(Fabrics.twoTiers() + "ib,leaf1,5,spine2,5,400\n");
    assertThat(said).contains("Cabled leaf1 port 5 to spine2 port 5.");
    key(KeyCode.DELETE);
    assertThat(text("fabric/cables.csv")).isEqualTo(Fabrics.twoTiers());
  }

  @Test
  void aDragThatIsGivenUpOrRefusedChangesNothing() {
    show(
        Fabrics.withCables(Fabrics.twoTiers())
            .with(DesignFile.of(FileRole.DEVICES, "name,kind,ports\nspine1,switch,4\n")));
    carry(on("leaf1"), on("spine2"));
    key(KeyCode.ESCAPE);
    letGo();
    dragAndDrop(on("n1"), on("n5"));
    dragAndDrop(on("leaf2"), on("spine1"));

    assertThat(said)
        .containsExactly(
            "Hosts are cabled to switches. Hold Shift to select by dragging.",
            "spine1 has no free port.");
    assertThat(text("fabric/cables.csv")).isEqualTo(Fabrics.twoTiers());
  }

  @Test
  void switchesAndSingleCablesAreMarkedAsDown() {
    showTwoTiers();
    click(on("spine1"));
    key(KeyCode.X);
    assertThat(String.join("\n", labels("#outage .label")))
        .contains(
            "With spine1 down, no node is cut off",
            "keep 50% of their bandwidth",
            "Largest job -N 8");

    click(on("leaf4"));
    click(
        world(
            (box("leaf4").centreX() + box("spine2").centreX()) / 2,
            (box("leaf4").y() + box("spine2").bottom()) / 2));
    assertThat(selection().cables())
        .map(Cable::toString)
        .containsExactly("leaf4 port 4 to spine2 port 4");
    key(KeyCode.X);
    assertThat(String.join("\n", labels("#outage .label")))
        .contains("2 nodes cut off: n[7-8]", "-N 6 (was 8)");
    key(KeyCode.SHIFT, KeyCode.X);
    assertThat(onUi(() -> lookup("#outage").query().isVisible())).isFalse();
  }

  @Test
  void theRealFabricFailsFromTheTopologyViewToo() {
    open(
        Designs.tree(
                "n[1-8]",
"""
SwitchName=leaf1 Nodes=n[1-4]
SwitchName=leaf3 Nodes=n[5-8]
SwitchName=spine1 Switches=leaf[1,3]
""")
            .with(DesignFile.of(FileRole.CABLES, Fabrics.twoTiers())));
    selectUnits("spine1");
    run("mark-down");
    assertThat(labels("#outage .label")).contains("With spine1 down, no node is cut off");

    run("view-cabling");
    assertThat(selection().devices()).containsExactly("spine1");
    run("view-topology");
    assertThat(selection().units()).containsExactly("spine1");
  }

  @Test
  void theRailFabricIsDrawnFromNothing() {
    show(
        Designs.of(
            "slurm.conf",
            "ClusterName=test\nSlurmctldHost=head\nSelectType=select/cons_tres\nGresTypes=gpu\n"));
    clickOn("Draw…");
    confirm();
    for (String names : List.of("unit[1-4]-rail[1-8]", "spine[1-16]")) {
      run("add-switch");
      fill("names", names);
      confirm();
    }
    run("add-nodes");
    fill("names", "gpu[001-128]");
    fill("Gres", "gpu:8");
    confirm();
    run("fit-all");

    dragAndDrop(card("gpu001"), on("unit1-rail1"));
    fill("speed", "400G");
    assertThat(labels("#preview").getFirst()).contains("1,024 cables", "32 of 64 ports");
    confirm();
    select(Selection.ofDevices(Hostlist.expand("unit[1-4]-rail[1-8]"), snapshot().cluster()));
    run("fit-all");
    dragAndDrop(on("unit2-rail2"), on("spine3"));
    assertThat(labels("#preview").getFirst()).contains("1,024 cables", "64 of 64 ports", "1 : 1");
    confirm();

    assertThat(NetworkFigures.of(network()).tiers())
        .map(tier -> tier.switches() + " " + tier.cablesDown())
        .containsExactly("32 1024", "16 1024");
    assertThat(Rails.of(network()).names()).hasSize(8);
    assertThat(text("topology.conf")).contains("Nodes=gpu[033-064]");
    assertThat(snapshot().analysis().largestJob()).isEqualTo(128);
  }

  @Test
  void aCardDroppedOnLeavesThatHaveOnlyUplinksIsWiredToAllOfThem() {
    show(Designs.sample("gpu-pod"));
    select(Selection.ofNodes(Hostlist.expand("gpu[001-032]")));
    run("unplug");
    run("fit-all");
    dragAndDrop(on("gpu001"), on("unit1-rail3"));
    assertThat(labels("#preview").getFirst()).contains("256 cables");
    confirm();
    assertThat(Rails.of(snapshot().cluster().cabling().network("ib").orElseThrow()).names())
        .hasSize(8);
    assertThat(snapshot().analysis().largestJob()).isEqualTo(128);
  }

  @Test
  void aCableEditSaysWhenTheTopologyFollowsIt() {
    showTwoTiers();
    run("follow-network");
    confirm();
    dragAndDrop(on("leaf1"), on("spine2"));
    assertThat(said.getLast()).isEqualTo("Cabled leaf1 port 5 to spine2 port 5.");
    click(on("leaf4"));
    run("unplug");
    assertThat(said.getLast()).endsWith("The topology changed to match.");
  }

  @Test
  void followingIsSwitchedOnAndOff() {
    showTwoTiers();
    run("follow-network");
    confirm();
    assertThat(text("topology.conf")).contains("SwitchName=leaf4 Nodes=n[7-8]");

    run("unfollow-network");
    String written = text("topology.conf");
    click(on("leaf4"));
    run("unplug");
    assertThat(network().has("leaf4")).isFalse();
    assertThat(text("topology.conf")).isEqualTo(written);
  }

  @Test
  void aSecondNetworkIsShownOnceItIsAdded() {
    showTwoTiers();
    run("add-network");
    confirm();
    run("edit-network");
    fill("kind", "RoCE");
    confirm();

    assertThat(onUi(() -> canvas.picture().figures())).startsWith("RoCE · mgmt · No cables yet");
    interact(
        () ->
            session
                .view()
                .reveal(Selection.ofDevices(List.of("leaf2"), session.snapshot().cluster())));
    assertThat(onUi(session.view()::network)).isEqualTo("ib");
  }
}
