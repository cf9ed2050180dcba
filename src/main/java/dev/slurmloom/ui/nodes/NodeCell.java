package dev.slurmloom.ui.nodes;

import dev.slurmloom.analysis.query.NodeColumn;
import dev.slurmloom.analysis.query.NodeRows;
import dev.slurmloom.text.Words;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** One cell of the node table. A value that a DEFAULT line gives is marked, and says which. */
final class NodeCell extends TableCell<Integer, Integer> {
  private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");
  private static final PseudoClass OUT = PseudoClass.getPseudoClass("out");

  private final NodeColumn column;
  private final Supplier<NodeRows> rows;

  NodeCell(NodeColumn column, Supplier<NodeRows> rows) {
    this.column = column;
    this.rows = rows;
    if (column.isNumber()) {
      getStyleClass().add("number");
    }
    // A tooltip is a window, so it is made only when it is needed.
    setOnMouseEntered(
        _ -> setTooltip(getText() == null || getText().isEmpty() ? null : new Tooltip(hint())));
  }

  /** The same position can be another node once the design has changed. */
  @Override
  protected boolean isItemChanged(Integer oldItem, Integer newItem) {
    return true;
  }

  @Override
  protected void updateItem(@Nullable Integer node, boolean empty) {
    super.updateItem(node, empty);
    NodeRows table = rows.get();
    if (node == null || node >= table.nodes().size()) {
      setText(null);
      return;
    }
    boolean inherited = table.inherited(node, column).isPresent();
    setText((inherited ? "↳ " : "") + table.text(node, column));
    pseudoClassStateChanged(INHERITED, inherited);
    if (column == NodeColumn.STATE) {
      pseudoClassStateChanged(
          OUT, table.state(node).filter(state -> !state.isInService()).isPresent());
    }
  }

  private String hint() {
    String size =
        column == NodeColumn.MEMORY
            ? " MiB, " + Words.memory(rows.get().number(getItem(), column))
            : "";
    return rows.get().text(getItem(), column)
        + size
        + rows.get()
            .inherited(getItem(), column)
            .map(pair -> "\nInherited from the DEFAULT line at " + pair.span())
            .orElse("");
  }
}
