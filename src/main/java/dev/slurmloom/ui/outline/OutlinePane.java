package dev.slurmloom.ui.outline;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.diagram.scene.DesignView;
import dev.slurmloom.diagram.scene.IslandColours;
import dev.slurmloom.ui.gesture.CanvasMenu;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.ListScrolling;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** Everything in the design as a list that folds. Its rows are worked out in the background. */
public final class OutlinePane extends BorderPane {
  private static final int ROW_HEIGHT = 24;

  private final Session session;
  private final ViewState view;
  private final Actions actions;
  private final LatestTask listings;
  private final ListView<OutlineRow> list = new ListView<>();
  private OutlineFolds folds = new OutlineFolds();
  private NodeTable listedNodes;
  private Selection sought = Selection.NONE;
  private boolean syncing;

  public OutlinePane(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    view = session.view();
    listedNodes = session.snapshot().cluster().nodes();
    listings = new LatestTask(session.tasks(), "Listing the outline");
    getStyleClass().add("outline");
    getStylesheets().add(Theme.sheet(OutlinePane.class, "outline.css"));
    setCenter(list);
    list.setId("outline");
    list.setAccessibleText("Outline");
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setCellFactory(
        _ -> new OutlineCell(view.darkProperty(), row -> fold(row, !row.isOpen()), this::open));
    list.setPlaceholder(Labels.muted("Nothing here yet"));
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.getSelectionModel().getSelectedIndices().subscribe(this::publishSelection);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    PopupMenu.install(list, this::menu);
    view.nodeTargets().add(new OutlineDrop(list, view));
    view.selectionProperty().addListener((_, _, selection) -> follow(selection));
    view.darkProperty().addListener((_, _, _) -> list.refresh());
    session
        .events()
        .openings()
        .listen(
            _ -> {
              folds = new OutlineFolds();
              synchronously(list.getItems()::clear);
            });
    WhileShown.follow(this, this::refresh, session.snapshotProperty(), view.topologyProperty());
  }

  @Override
  public void requestFocus() {
    list.requestFocus();
  }

  private void refresh() {
    Snapshot snapshot = session.snapshot();
    Fabric fabric = session.fabric();
    IslandColours colours = session.islandColours();
    OutlineFolds current = folds;
    Selection wanted = sought;
    listings.run(
        () -> OutlineRows.of(snapshot, fabric, colours, current, wanted),
        rows -> {
          listedNodes = snapshot.cluster().nodes();
          replaceRows(rows);
          if (!sought.isEmpty() && !list.getSelectionModel().isEmpty()) {
            showFirstSelected();
          }
          sought = Selection.NONE;
        });
  }

  /** Keeps the same row at the top, and the same one under the keyboard. */
  private void replaceRows(List<OutlineRow> rows) {
    int top = ListScrolling.first(list);
    int newTop = indexIn(rows, top);
    int cursor = indexIn(rows, list.getFocusModel().getFocusedIndex());
    synchronously(
        () -> {
          list.getSelectionModel().clearSelection();
          list.getItems().setAll(rows);
          markSelected(cursor);
        });
    if (newTop != top && newTop >= 0) {
      list.scrollTo(newTop);
    }
  }

  /** Where a row that is shown now stands among others; failing that, the nearest one before it. */
  private int indexIn(List<OutlineRow> rows, int shown) {
    if (shown < 0 || shown >= list.getItems().size()) {
      return -1;
    }
    String key = list.getItems().get(shown).key();
    return IntStream.range(0, rows.size())
        .filter(row -> rows.get(row).key().equals(key))
        .findFirst()
        .orElse(Math.min(shown, rows.size() - 1));
  }

  private void follow(Selection selection) {
    if (syncing) {
      return;
    }
    synchronously(() -> markSelected(-1));
    if (!list.getSelectionModel().isEmpty()) {
      showFirstSelected();
    } else if (!selection.isEmpty()) {
      sought = selection;
      refresh();
    }
  }

  private void markSelected(int cursor) {
    Selection selection = view.selection();
    NodeSet nodes = listedNodes.setOf(selection.nodes());
    List<OutlineRow> rows = list.getItems();
    int[] chosen =
        IntStream.range(0, rows.size())
            .filter(row -> rows.get(row).item().isIn(selection, nodes))
            .toArray();
    list.getSelectionModel().clearSelection();
    if (chosen.length > 0) {
      list.getSelectionModel()
          .selectIndices(chosen[0], Arrays.copyOfRange(chosen, 1, chosen.length));
    }
    if (cursor >= 0) {
      list.getFocusModel().focus(cursor);
    }
  }

  private void showFirstSelected() {
    if (list.lookupAll(".list-cell:selected").stream().noneMatch(Node::isVisible)) {
      int first = list.getSelectionModel().getSelectedIndices().getFirst();
      list.scrollTo(Math.max(0, first - (int) (list.getHeight() / ROW_HEIGHT / 3)));
    }
  }

  private void publishSelection() {
    if (!syncing) {
      List<Selection> parts =
          list.getSelectionModel().getSelectedIndices().stream()
              .map(row -> list.getItems().get(row).item().selection(listedNodes))
              .toList();
      synchronously(() -> view.reveal(sum(parts)));
    }
  }

  /** Added up in halves: one by one would copy the growing selection each time. */
  private static Selection sum(List<Selection> parts) {
    int half = parts.size() / 2;
    return switch (parts.size()) {
      case 0 -> Selection.NONE;
      case 1 -> parts.getFirst();
      default -> sum(parts.subList(0, half)).plus(sum(parts.subList(half, parts.size())));
    };
  }

  /** Changes the list's selection or the window's without the other one reacting. */
  private void synchronously(Runnable change) {
    syncing = true;
    try {
      change.run();
    } finally {
      syncing = false;
    }
  }

  private void fold(OutlineRow row, boolean open) {
    if (row.fold() != OutlineRow.Fold.NONE) {
      folds.set(row.key(), open);
      refresh();
    }
  }

  private void open(OutlineRow row) {
    if (row.item() instanceof OutlineItem.FileItem(String path)) {
      session
          .snapshot()
          .design()
          .file(path)
          .ifPresent(file -> view.sourceRequests().send(file.source().span(0, 0)));
    } else if (row.item() instanceof OutlineItem.NetworkItem(String name)) {
      view.networkProperty().set(name);
      view.shownProperty().set(DesignView.CABLING);
    } else {
      fold(row, !row.isOpen());
    }
  }

  private void pressed(KeyEvent event) {
    int cursor = list.getFocusModel().getFocusedIndex();
    if (cursor < 0) {
      return;
    }
    OutlineRow row = list.getItems().get(cursor);
    switch (event.getCode()) {
      case ENTER -> open(row);
      case RIGHT -> fold(row, true);
      case LEFT -> {
        if (row.isOpen()) {
          fold(row, false);
        } else {
          goToParent(cursor);
        }
      }
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void goToParent(int child) {
    List<OutlineRow> rows = list.getItems();
    IntStream.iterate(child, row -> row >= 0, row -> row - 1)
        .filter(row -> rows.get(row).depth() < rows.get(child).depth())
        .findFirst()
        .ifPresent(
            parent -> {
              list.getSelectionModel().clearAndSelect(parent);
              ListScrolling.bringIntoView(list, parent);
            });
  }

  private List<MenuItem> menu() {
    OutlineRow row = list.getFocusModel().getFocusedItem();
    if (row != null && row.item() instanceof OutlineItem.FileItem) {
      return List.of(PopupMenu.item("Show in Source", () -> open(row)));
    }
    Selection selection = view.selection();
    boolean onlyPartitions =
        !selection.isEmpty() && selection.equals(Selection.ofPartitions(selection.partitions()));
    return onlyPartitions
        ? actions.menuItems(
            "try-on-selection",
            "-",
            "copy",
            "rename",
            "duplicate",
            "delete",
            "-",
            "select-nodes",
            "show-in-source")
        : actions.menuItems(CanvasMenu.ids(selection));
  }
}
