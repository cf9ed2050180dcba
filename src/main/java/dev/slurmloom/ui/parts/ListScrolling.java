package dev.slurmloom.ui.parts;

import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;

/** Scrolling in lists. */
public final class ListScrolling {
  private ListScrolling() {}

  /** Scrolls no further than it takes to show the whole row. */
  public static void bringIntoView(ListView<?> list, int row) {
    if (list.getScene() == null || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)) {
      list.scrollTo(row);
      return;
    }
    list.applyCss();
    list.layout();
    show(flow, row);
  }

  /** The row at the top of the view, or -1. */
  public static int first(ListView<?> list) {
    IndexedCell<?> cell =
        list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
            ? flow.getFirstVisibleCell()
            : null;
    return cell == null ? -1 : cell.getIndex();
  }

  private static <T extends IndexedCell<?>> void show(VirtualFlow<T> flow, int row) {
    T cell = flow.getVisibleCell(row);
    if (cell == null || cell.getHeight() > flow.getHeight()) {
      flow.scrollToTop(row);
    } else {
      flow.scrollTo(cell);
    }
  }
}
