package dev.slurmloom.ui.source;

import atlantafx.base.theme.Tweaks;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.ui.parts.SeverityIcon;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The design's files to choose from, each with its worst finding. */
final class SourceFileList extends ListView<String> {
  private final Map<String, Severity> worst = new HashMap<>();
  private final Set<String> readOnly = new HashSet<>();

  SourceFileList() {
    setId("source-files");
    setAccessibleText("Files");
    getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    setCellFactory(_ -> new FileCell());
  }

  /** Keeps the chosen file if it is still there, and else chooses the first. */
  void show(Snapshot snapshot) {
    List<DesignFile> files =
        snapshot.design().files().values().stream()
            .sorted(Comparator.comparing(DesignFile::role))
            .toList();
    List<String> paths = new ArrayList<>(files.stream().map(DesignFile::path).toList());
    if (!snapshot.design().notes().isEmpty()) {
      paths.add(Notes.FILE_NAME);
    }
    readOnly.clear();
    readOnly.add(Notes.FILE_NAME);
    files.stream().filter(DesignFile::isReadOnly).forEach(file -> readOnly.add(file.path()));
    worst.clear();
    for (Finding finding : snapshot.report().findings()) {
      if (finding.span() != null && finding.severity().atLeast(Severity.WARNING)) {
        worst.putIfAbsent(finding.span().file(), finding.severity());
      }
    }
    // One by one, so that the chosen file never stops being chosen.
    getItems().retainAll(paths);
    for (int i = 0; i < paths.size(); i++) {
      if (!getItems().contains(paths.get(i))) {
        getItems().add(i, paths.get(i));
      }
    }
    if (getSelectionModel().isEmpty()) {
      getSelectionModel().selectFirst();
    }
    refresh();
  }

  private final class FileCell extends ListCell<String> {
    FileCell() {
      setPrefWidth(0);
      setContentDisplay(ContentDisplay.RIGHT);
      setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    }

    @Override
    protected void updateItem(@Nullable String path, boolean empty) {
      super.updateItem(path, empty);
      Severity severity = worst.get(path);
      setText(path);
      setTooltip(path == null ? null : new Tooltip(path));
      setGraphic(
          severity != null
              ? SeverityIcon.of(severity)
              : readOnly.contains(path) ? new FontIcon(Feather.LOCK) : null);
    }
  }
}
