package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.Designs;
import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.pick.DiagramLocator;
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
  void aCardDroppedOnALeafHandsOverItsNodes() {
    dragAndDrop(title("leaf4"), title("leaf3"));
    assertThat(topology()).contains("Nodes=n[17-32]").doesNotContain("leaf4");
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
