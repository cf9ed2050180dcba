package dev.slurmloom.ui.partitions;

import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.workspace.Snapshot;
import javafx.scene.control.ScrollPane;

/**
 * One aspect of the current partition. It fills the pane's width, and scrolls where the pane is too
 * low.
 */
abstract class PartitionView extends ScrollPane {
  PartitionView() {
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinSize(0, 0);
  }

  /** The plan is of a partition of this snapshot. */
  abstract void show(Snapshot snapshot, MemoryPlan plan);
}
