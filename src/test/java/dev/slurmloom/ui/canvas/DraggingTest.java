package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.DiagramLocator;
import dev.slurmloom.edit.nodes.NodeEdits;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DraggingTest extends CanvasFixture {
  @Test
  void aCellMovesToAnotherLeafAndNothingElseMoves() {
    List<Box> before = Stream.of("core", "leaf2", "leaf4").map(this::shape).toList();
    carry(cell("n08"), title("leaf3"));
    assertThat(hint())
        .contains("Move n08 to leaf3", "leaf3: -N 9 (now 8)", "cluster -N 15 (now 16)");
    letGo();
    assertThat(topology()).contains("Nodes=n[01-07]", "Nodes=n[08,17-24]");
    assertThat(Stream.of("core", "leaf2", "leaf4").map(this::shape)).isEqualTo(before);
  }

  @Test
  void selectedChipsGoTogetherAndACellCanGoBackToTheTray() {
    run("select-left-out");
    dragAndDrop(chip("n33"), title("leaf4"));
    assertThat(topology()).contains("Nodes=n[25-34]");
    interact(session.edits()::undo);
    dragAndDrop(cell("n01"), chip("n33"));
    assertThat(topology()).contains("Nodes=n[02-08]");
  }

  @Test
  void aCardDroppedOnALeafOnlyMoves() {
    Box before = shape("leaf4");
    carry(title("leaf4"), title("leaf3"));
    assertThat(hint())
        .contains("Moves only the picture", "Hold Shift to move its 8 nodes to leaf3");
    letGo();
    assertThat(snapshot().design().files()).isEqualTo(TWO_ISLANDS.files());
    assertThat(shape("leaf4")).isNotEqualTo(before);
    assertThat(shape("leaf4").overlaps(shape("leaf3"))).isFalse();
  }

  @Test
  void aCardDroppedOnItsNeighbourChangesPlacesWithItInThePictureAlone() {
    Box first = shape("leaf1");
    Box second = shape("leaf2");
    dragAndDrop(title("leaf1"), title("leaf2"));
    assertThat(snapshot().design().files()).isEqualTo(TWO_ISLANDS.files());
    assertThat(shape("leaf1").x()).isCloseTo(second.x(), within(1.0));
    assertThat(shape("leaf2").x()).isCloseTo(first.x(), within(1.0));
    assertThat(shape("leaf2").y()).isCloseTo(first.y(), within(1.0));
  }

  @Test
  void aSwitchDroppedOnACardIsLinkedAboveIt() {
    dragAndDrop(title("core"), title("leaf3"));
    assertThat(topology()).contains("Switches=leaf[1-3]");
    assertThat(said).contains("Link leaf3 to core: done.");
  }

  @Test
  void aCardDroppedOnItsParentChangesNothing() {
    carry(title("leaf1"), title("core"));
    assertThat(hint()).isEqualTo("That is so already");
    letGo();
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
    assertThat(said).isEmpty();
  }

  @Test
  void withShiftACardHandsOverItsNodes() {
    carry(title("leaf4"), title("leaf3"));
    press(KeyCode.SHIFT);
    settle();
    assertThat(hint()).contains("Move n[25-32] to leaf3", "leaf4 is left empty");
    letGo();
    assertThat(topology()).contains("Nodes=n[17-32]").doesNotContain("leaf4");
  }

  @Test
  void aCellOfASelectedCardGoesAlone() {
    select("leaf1");
    dragAndDrop(cell("n08"), title("leaf2"));
    assertThat(topology()).contains("Nodes=n[01-07]", "Nodes=n[08-16]");
  }

  @Test
  void aCardDroppedOnTheTrayLeavesItsNodesThere() {
    carry(title("leaf4"), chip("n33"));
    assertThat(hint()).contains("Take 8 nodes out of the topology");
    letGo();
    assertThat(topology()).doesNotContain("leaf4");
    assertThat(snapshot().design().notes().topology("default").positions()).isEmpty();
  }

  @Test
  void aCardDroppedOnASwitchIsLinkedUnderIt() {
    carry(title("leaf3"), title("core"));
    assertThat(hint()).contains("Link leaf3 to core", "core: -N 24 (now 16)");
    letGo();
    assertThat(topology()).contains("Switches=leaf[1-3]");
    assertThat(snapshot().design().notes().topology("default").positions()).isEmpty();
  }

  @Test
  void whereTheTopologyFollowsCablesADropSaysWhatBecomesOfThem() {
    open(Designs.sample("gpu-pod"));
    String before = topology();
    carry(cell("gpu001"), title("unit2"));
    assertThat(callout().getPseudoClassStates()).contains(PseudoClass.getPseudoClass("refusal"));
    assertThat(hint()).contains("port");
    letGo();
    assertThat(topology()).isEqualTo(before);
    interact(() -> session.apply(NodeEdits.delete(List.of("gpu064"))));
    carry(cell("gpu001"), title("unit2"));
    assertThat(hint()).contains("Recabled to match: 8 cables moved.");
    letGo();
    assertThat(topology()).contains("gpu[001,033-063]");
    assertThat(said).contains("Recabled to match: 8 cables moved.");
  }

  @Test
  void aSwitchAboveOthersRefusesNodes() {
    carry(chip("n33"), title("core"));
    assertThat(callout().getPseudoClassStates()).contains(PseudoClass.getPseudoClass("refusal"));
    letGo();
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  @Test
  void nodesMoveBetweenBlocks() {
    open(
        Designs.of(
            "slurm.conf",
"""
ClusterName=c
SlurmctldHost=head
TopologyPlugin=topology/block
NodeName=n[1-8]
PartitionName=all Nodes=ALL
""",
            "topology.conf",
            "BlockName=b1 Nodes=n[1-4]\nBlockName=b2 Nodes=n[5-7]\nBlockSizes=4\n"));
    dragAndDrop(chip("n8"), title("b2"));
    assertThat(topology()).contains("BlockName=b2 Nodes=n[5-8]");
  }

  @Test
  void aMovedShapeIsKeptInTheNotesUntilArranged() {
    Box core = shape("core");
    Box leaf = shape("leaf1");
    dragAndDrop(title("core"), title("core").add(-50, -30));
    Box moved = shape("core");
    assertThat(moved.x()).isLessThan(core.x() - 20);
    assertThat(shape("leaf1")).isEqualTo(leaf);
    Design design = snapshot().design();
    assertThat(design.files()).isEqualTo(TWO_ISLANDS.files());
    assertThat(design.notes().topology("default").positions()).containsOnlyKeys("core");
    interact(session.edits()::undo);
    assertThat(shape("core")).isEqualTo(core);
    interact(() -> stage.setWidth(500));
    open(design);
    assertThat(shape("core")).isEqualTo(moved);
    assertThat(shape("leaf1")).isEqualTo(leaf);
    interact(() -> stage.setWidth(1280));
    run("arrange");
    assertThat(snapshot().design().notes()).isEqualTo(TWO_ISLANDS.notes());
    assertThat(shape("core")).isEqualTo(core);
  }

  @Test
  void anIslandMovesByItsHeading() {
    Box region = new DiagramLocator(diagram()).regionOf("core").orElseThrow();
    Point2D heading = world(region.x() + 30, region.y() + 16);
    dragAndDrop(heading, heading.add(0, -40));
    assertThat(snapshot().design().notes().topology("default").positions())
        .containsOnlyKeys("core", "leaf1", "leaf2");
  }

  @Test
  void altAndArrowsMoveShapesAsOneUndoStep() {
    Box core = shape("core");
    select("core");
    push(KeyCode.ALT, KeyCode.LEFT);
    double once = shape("core").x();
    push(KeyCode.ALT, KeyCode.LEFT);
    assertThat(shape("core").x()).isLessThan(once);
    assertThat(once).isLessThan(core.x());
    interact(session.edits()::undo);
    assertThat(shape("core")).isEqualTo(core);
  }
}
