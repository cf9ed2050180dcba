package dev.slurmloom.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.ui.partitions.PartitionsPane;
import dev.slurmloom.ui.state.NodeDropTarget;
import java.util.List;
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
    return new BorderPane(super.content(), null, null, partitions, null);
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
