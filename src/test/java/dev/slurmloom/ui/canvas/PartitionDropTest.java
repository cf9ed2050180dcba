package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.scene.VisibleArea;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.ui.outline.OutlinePane;
import dev.slurmloom.ui.partitions.PartitionsPane;
import dev.slurmloom.ui.state.NodeDropTarget;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import org.junit.jupiter.api.Test;

class PartitionDropTest extends CanvasFixture {
  @Override
  protected Parent content() {
    PartitionsPane partitions = new PartitionsPane(session, actions);
    partitions.setPrefHeight(180);
    return new BorderPane(
        super.content(), null, null, partitions, new OutlinePane(session, actions));
  }

  @Test
  void aCardDroppedOnARowJoinsItAndStaysWhereItIs() {
    interact(() -> session.apply(PartitionEdits.add("few", List.of("n33"))));
    Box before = shape("leaf1");
    Node name = lookup(".table-cell").lookup("few").query();
    carryOut(title("leaf1"), onUi(() -> name.localToScreen(20, 10)));
    assertThat(hint()).contains("Add n[01-08] to few");
    dropOutside();
    assertThat(text("slurm.conf")).contains("PartitionName=few Nodes=n[01-08,33]");
    assertThat(shape("leaf1")).isEqualTo(before);
  }

  @Test
  void aCellDroppedOnAPartitionOfTheOutlineJoinsItAndNothingMoves() {
    interact(() -> session.apply(PartitionEdits.add("few", List.of("n33"))));
    VisibleArea before = view();
    Point2D row = outlineRow("few");
    carryOut(cell("n03"), row);
    assertThat(hint()).contains("Add n03 to few");
    dropOutside();
    assertThat(text("slurm.conf")).contains("PartitionName=few Nodes=n[03,33]");
    assertThat(outlineRow("few")).isEqualTo(row);
    assertThat(view()).isEqualTo(before);
  }

  @Test
  void aCellDroppedOnALeafOfTheOutlineMovesToIt() {
    carryOut(cell("n03"), outlineRow("core"));
    assertThat(callout().getPseudoClassStates()).contains(PseudoClass.getPseudoClass("refusal"));
    dropOutside();
    carryOut(cell("n03"), outlineRow("leaf2"));
    assertThat(hint()).contains("Move n03 to leaf2");
    dropOutside();
    assertThat(topology()).contains("SwitchName=leaf2 Nodes=n[03,09-16]");
  }

  @Test
  void aCardDroppedOnNothingOutsideThePictureStaysWhereItIs() {
    carryOut(title("leaf1"), outlineRow("slurm.conf"));
    assertThat(hint()).contains("Drop 8 nodes on a leaf or a partition");
    dropOutside();
    assertThat(snapshot().design()).isEqualTo(TWO_ISLANDS);
  }

  private Point2D outlineRow(String label) {
    settle();
    Node name =
        lookup("#outline .name")
            .lookup(label)
            .match(node -> node.getParent().getParent().isVisible())
            .query();
    return onUi(() -> name.localToScreen(10, 8));
  }

  @Test
  void nodesDroppedOnARowJoinItOrWithShiftLeaveIt() {
    interact(() -> session.apply(PartitionEdits.add("few", List.of("n01", "n02", "n33"))));
    String topology = topology();
    Node name = lookup(".table-cell").lookup("few").query();
    Point2D row = onUi(() -> name.localToScreen(20, 10));
    NodeDropTarget table = onUi(() -> session.view().nodeTargets().getFirst());
    assertThat(onUi(() -> table.over(name.localToScene(20, 10), List.of("n03"), false)))
        .map(Edit::name)
        .contains("Add n03 to few");

    withShift(chip("n33"), row);
    assertThat(text("slurm.conf"))
        .contains("PartitionName=all Nodes=ALL", "PartitionName=few Nodes=n[01-02]\n");
    assertThat(topology()).isEqualTo(topology);
  }
}
