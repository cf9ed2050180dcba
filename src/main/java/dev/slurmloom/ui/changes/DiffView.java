package dev.slurmloom.ui.changes;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.PopupMenu;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.workspace.save.FileChange;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** Changes to files as one diff, with an index beside it if there are several files. */
public final class DiffView extends BorderPane {
  /** A thousand rows of cables would bury the few lines that Slurm reads. */
  private static final Comparator<FileChange> TABLES_LAST =
      Comparator.comparing(change -> ChangedLines.isFabricTable(change.path()));

  private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");

  private final LatestTask diffs;
  private final ListView<FileDiff> index = new ListView<>();
  private final ListView<DiffLine> lines = new ListView<>();
  private final Label placeholder = Labels.muted("");
  private @Nullable List<FileChange> shown;

  public DiffView(BackgroundTasks tasks) {
    diffs = new LatestTask(tasks, "Comparing files");
    getStyleClass().add("diff-view");
    getStylesheets().add(Theme.sheet(DiffView.class, "changes.css"));
    index.getStyleClass().addAll("index", Tweaks.EDGE_TO_EDGE);
    index.setAccessibleText("Changed files");
    index.setCellFactory(_ -> new IndexCell());
    index.getSelectionModel().selectedIndexProperty().subscribe(this::scrollToChosenFile);
    lines.getStyleClass().addAll("lines", Tweaks.EDGE_TO_EDGE);
    lines.setAccessibleText("Changed lines");
    lines.setCellFactory(DiffCell::new);
    lines.setPlaceholder(placeholder);
    lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    MenuItem copy = PopupMenu.item("Copy selected lines", this::copySelected);
    copy.disableProperty().bind(lines.getSelectionModel().selectedItemProperty().isNull());
    lines.setContextMenu(new ContextMenu(copy));
    lines.getStyleClass().add(Actions.OWN_CLIPBOARD);
    lines.setOnKeyPressed(
        event -> {
          if (COPY.match(event)) {
            copySelected();
          }
        });
    setCenter(lines);
  }

  /** Works out the diff in the background, and then shows it. */
  public void show(List<FileChange> changes) {
    if (!changes.equals(shown)) {
      shown = changes;
      diffs.run(
          () -> changes.stream().sorted(TABLES_LAST).map(FileDiff::of).toList(), this::display);
    }
  }

  @Override
  public void requestFocus() {
    lines.requestFocus();
  }

  private void display(List<FileDiff> files) {
    placeholder.setText("No file changes");
    lines.getSelectionModel().clearSelection();
    lines.getItems().setAll(files.stream().flatMap(file -> file.lines().stream()).toList());
    index.getSelectionModel().clearSelection();
    index.getItems().setAll(files);
    setLeft(files.size() > 1 ? index : null);
  }

  private void scrollToChosenFile() {
    int chosen = index.getSelectionModel().getSelectedIndex();
    if (chosen >= 0) {
      lines.scrollTo(
          index.getItems().stream().limit(chosen).mapToInt(file -> file.lines().size()).sum());
    }
  }

  private void copySelected() {
    Labels.copy(
        lines.getSelectionModel().getSelectedItems().stream()
            .filter(line -> line.before() > 0 || line.after() > 0)
            .map(line -> line.text() + "\n")
            .collect(Collectors.joining()));
  }

  private static final class IndexCell extends ListCell<FileDiff> {
    IndexCell() {
      setPrefWidth(0);
      setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    }

    @Override
    protected void updateItem(@Nullable FileDiff file, boolean empty) {
      super.updateItem(file, empty);
      setText(file == null ? null : file.path() + "  +" + file.added() + " −" + file.removed());
      setTooltip(file == null ? null : new Tooltip(file.path()));
    }
  }
}
