package dev.slurmloom.ui.outline;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.ui.state.Selection;
import java.util.List;

/** What a row of the outline stands for. */
sealed interface OutlineItem {
  /** What choosing the row selects. */
  default Selection selection(NodeTable table) {
    return switch (this) {
      case IslandItem(String name) -> Selection.ofIslands(List.of(name));
      case UnitItem(String name) -> Selection.ofUnits(List.of(name));
      case NodeItem(String name) -> Selection.ofNodes(List.of(name));
      case NodesItem(NodeSet nodes) -> Selection.ofNodes(table.names(nodes));
      case PartitionItem(String name) -> Selection.ofPartitions(List.of(name));
      case FileItem _, NetworkItem _, Caption _, Section _ -> Selection.NONE;
    };
  }

  /**
   * @param selectedNodes the selection's nodes as a set
   */
  default boolean isIn(Selection selection, NodeSet selectedNodes) {
    return switch (this) {
      case IslandItem(String name) -> selection.islands().contains(name);
      case UnitItem(String name) -> selection.units().contains(name);
      case NodeItem(String name) -> selection.nodes().contains(name);
      case NodesItem(NodeSet nodes) -> nodes.equals(selectedNodes);
      case PartitionItem(String name) -> selection.partitions().contains(name);
      case FileItem _, NetworkItem _, Caption _, Section _ -> false;
    };
  }

  /** Whether a click shows it somewhere, as there is nothing to select. */
  default boolean opensOnClick() {
    return this instanceof FileItem || this instanceof NetworkItem;
  }

  record Section() implements OutlineItem {}

  /** A row that stands for nothing that could be selected. */
  record Caption() implements OutlineItem {}

  record IslandItem(String name) implements OutlineItem {}

  record UnitItem(String name) implements OutlineItem {}

  record NodeItem(String name) implements OutlineItem {}

  record NodesItem(NodeSet nodes) implements OutlineItem {}

  record PartitionItem(String name) implements OutlineItem {}

  record NetworkItem(String name) implements OutlineItem {}

  record FileItem(String path) implements OutlineItem {}
}
