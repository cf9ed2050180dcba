package dev.slurmloom.ui.outline;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.ui.state.NodeDropTarget;
import dev.slurmloom.ui.state.ViewState;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListView;

/** Lets nodes that are dragged off the canvas be dropped on the outline's leaves and partitions. */
final class OutlineDrop implements NodeDropTarget {
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private final ListView<OutlineRow> list;
  private final ViewState view;
  private boolean entered;

  OutlineDrop(ListView<OutlineRow> list, ViewState view) {
    this.view = view;
    this.list = list;
  }

  @Override
  public Optional<Edit> over(Point2D point, List<String> nodes, boolean removing) {
    unmark();
    if (!shows(list) || !holds(list, point)) {
      return Optional.empty();
    }
    if (!entered) {
      entered = true;
      showPartitions();
    }
    Optional<OutlineCell> cell =
        cells().filter(each -> each.isVisible() && !each.isEmpty() && holds(each, point)).findAny();
    Optional<Edit> edit = cell.flatMap(row -> edit(row.getItem().item(), nodes, removing));
    edit.ifPresent(_ -> cell.orElseThrow().pseudoClassStateChanged(TARGET, true));
    return edit;
  }

  private Optional<Edit> edit(OutlineItem item, List<String> nodes, boolean removing) {
    return switch (item) {
      case OutlineItem.PartitionItem(String name) ->
          Optional.of(
              removing
                  ? PartitionEdits.removeNodes(name, nodes)
                  : PartitionEdits.addNodes(name, nodes));
      case OutlineItem.UnitItem(String name) ->
          Optional.of(TopologyEdits.moveNodes(view.topology(), nodes, name));
      default -> Optional.empty();
    };
  }

  @Override
  public void leave() {
    entered = false;
    unmark();
  }

  /** An unfolded leaf may have pushed them out of sight, and a drag cannot scroll. */
  private void showPartitions() {
    if (cells()
        .noneMatch(cell -> cell.isVisible() && !cell.isEmpty() && isPartition(cell.getItem()))) {
      IntStream.range(0, list.getItems().size())
          .filter(row -> isPartition(list.getItems().get(row)))
          .findFirst()
          .ifPresent(first -> list.scrollTo(first - 1));
      list.layout();
    }
  }

  private static boolean isPartition(OutlineRow row) {
    return row.item() instanceof OutlineItem.PartitionItem;
  }

  private void unmark() {
    cells().forEach(cell -> cell.pseudoClassStateChanged(TARGET, false));
  }

  private Stream<OutlineCell> cells() {
    return list.lookupAll(".list-cell").stream()
        .filter(OutlineCell.class::isInstance)
        .map(OutlineCell.class::cast);
  }

  private static boolean holds(Node node, Point2D point) {
    return node.localToScene(node.getLayoutBounds()).contains(point);
  }

  private static boolean shows(Node node) {
    return node.isVisible() && (node.getParent() == null || shows(node.getParent()));
  }
}
