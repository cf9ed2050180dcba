package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Designs;
import dev.slurmloom.ui.insert.InsertActions;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class RingsAndTorusesTest extends CanvasFixture {
  private static final String SETTINGS =
      "ClusterName=c\nSlurmctldHost=head\nNodeName=n[1-18]\nPartitionName=all Nodes=ALL\n";
  private static final String POD =
      """
      - topology: cube
        torus3d:
          toruses:
            - name: pod
              dims: {x: 4, y: 2, z: 2}
              nodes: n[1-16]
              placements:
                - dims: {x: 2, y: 2, z: 1}
      """;

  private void openRings() {
    open(
        Designs.of(
            "slurm.conf",
            SETTINGS + "TopologyPlugin=topology/ring\n",
            "topology.conf",
            "RingName=r0 Nodes=n[1-8]\nRingName=r1 Nodes=n[9-12]\n"));
  }

  private void openTorus() {
    open(Designs.of("slurm.conf", SETTINGS, "topology.yaml", POD));
  }

  private String yaml() {
    return text("topology.yaml");
  }

  @Test
  void aNodeEntersARingWhereItIsDropped() {
    openRings();
    carry(cell("n2"), cell("n11"));
    assertThat(hint()).contains("Move n2 to position 2 of r1", "r1: -N 5 (now 4)");
    letGo();
    dragAndDrop(cell("n1"), cell("n9"));
    assertThat(topology())
        .isEqualTo("RingName=r0 Nodes=n[3-8]\nRingName=r1 Nodes=n[1,9-10,2,11-12]\n");
    dragAndDrop(chip("n13"), title("r0"));
    dragAndDrop(cell("n3"), cell("n6"));
    dragAndDrop(cell("n8"), chip("n14"));
    assertThat(topology()).contains("RingName=r0 Nodes=n[4-6,3,7,13]");
  }

  @Test
  void nodesOfATorusSwapAndOneFromTheTrayTakesAPlace() {
    openTorus();
    carry(cell("n1"), cell("n16"));
    assertThat(hint()).contains("Changes places with n16");
    letGo();
    assertThat(yaml()).isEqualTo(POD.replace("n[1-16]", "n[16,2-15,1]"));
    carry(chip("n17"), cell("n2"));
    assertThat(hint())
        .contains("Move n17 to position 1:0:0 of pod", "Takes n2 out of the topology");
    letGo();
    assertThat(yaml()).contains("nodes: n[16-17,3-15,1]");
    carry(chip("n2"), title("pod"));
    assertThat(hint()).contains("no free place");
    letGo();
  }

  @Test
  void aNodeLeavesATorusAndAnotherIsDroppedInAGap() {
    openTorus();
    dragAndDrop(cell("n1"), chip("n17"));
    Point2D gap = cell("n6");
    dragAndDrop(gap, chip("n17"));
    assertThat(yaml()).contains("regions:");
    dragAndDrop(chip("n18"), gap);
    dragAndDrop(chip("n1"), title("pod"));
    assertThat(yaml()).isEqualTo(POD.replace("n[1-16]", "n[1-5,18,7-16]"));
  }

  @Test
  void aTorusIsAddedFilledRenamedAndDeleted() {
    addFillRenameAndDelete(
        this::openTorus,
        this::yaml,
        "- name: spare\n        dims: {x: 1, y: 1, z: 1}\n        nodes: n17");
  }

  @Test
  void aRingIsAddedFilledRenamedAndDeleted() {
    addFillRenameAndDelete(this::openRings, this::topology, "RingName=spare Nodes=n17");
  }

  private void addFillRenameAndDelete(Runnable opening, Supplier<String> file, String written) {
    interact(() -> InsertActions.register(session, actions));
    opening.run();
    String before = file.get();
    jump(at(120, 20));
    doubleClickOn();
    enter("#new-name", "extra");
    dragAndDrop(chip("n17"), title("extra"));
    select("extra");
    run("rename");
    enter("#names", "spare");
    assertThat(file.get()).contains(written);
    select("spare");
    run("delete");
    assertThat(file.get()).isEqualTo(before);
  }

  private void enter(String field, String text) {
    TextField found = lookup(field).query();
    interact(
        () -> {
          found.setText(text);
          Event.fireEvent(
              found,
              new KeyEvent(
                  KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
        });
    settle();
  }

  @Test
  void anEmptyTopologyInvitesToAddItsOwnKind() {
    open(
        Designs.of(
            "slurm.conf",
            SETTINGS,
            "topology.yaml",
            "- topology: loops\n  ring:\n    rings: []\n"));
    assertThat(lookup("#empty-canvas .button").queryAllAs(Button.class))
        .map(Button::getText)
        .contains("Add a ring (S)");
  }
}
