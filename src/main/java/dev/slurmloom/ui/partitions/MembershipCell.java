package dev.slurmloom.ui.partitions;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.ui.partitions.PartitionOverview.PartitionRow;
import javafx.event.Event;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Whether a partition holds the selected nodes; a click puts them in or takes them out. */
final class MembershipCell extends TableCell<PartitionRow, PartitionRow> {
  private final PartitionCommands commands;
  private final CheckBox tick = new CheckBox();

  MembershipCell(PartitionCommands commands) {
    this.commands = commands;
    getStyleClass().add("membership");
    tick.setTooltip(
        new Tooltip(
            "Tick to add the selected nodes to this partition, and clear to take them out."));
    tick.setOnAction(_ -> commands.hold(getItem().name(), tick.isSelected()));
    // The row would otherwise select its partition in place of the nodes.
    tick.addEventHandler(MouseEvent.MOUSE_CLICKED, Event::consume);
  }

  @Override
  protected void updateItem(@Nullable PartitionRow row, boolean empty) {
    super.updateItem(row, empty);
    setGraphic(row == null ? null : tick);
    if (row != null) {
      NodeSet selected = commands.selectedNodes().getValue();
      int held = row.plan().partition().nodes().countShared(selected);
      tick.setId("holds-" + row.name());
      tick.setAccessibleText("Selected nodes in " + row.name());
      tick.setSelected(held == selected.size());
      tick.setIndeterminate(held > 0 && held < selected.size());
    }
  }
}
