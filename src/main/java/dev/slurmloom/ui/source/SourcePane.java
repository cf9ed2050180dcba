package dev.slurmloom.ui.source;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.parts.ListScrolling;
import dev.slurmloom.ui.parts.Theme;
import dev.slurmloom.ui.parts.WhileShown;
import dev.slurmloom.ui.state.Actions;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.MenuSection;
import dev.slurmloom.ui.state.Selection;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.ui.state.ViewState;
import dev.slurmloom.workspace.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;

/** The design's files as text. The caret and the selection on the canvas follow each other. */
public final class SourcePane extends BorderPane {
  public static final String TITLE = "Source";

  private final Session session;
  private final Actions actions;
  private final ViewState view;
  private final LatestTask lookups;
  private final SourceFileList files = new SourceFileList();
  private final Map<String, EditorView> editors = new HashMap<>();
  private final SearchBar search;
  private boolean selectionUnseen;
  private boolean selecting;

  public SourcePane(Session session, Actions actions) {
    this.session = session;
    this.actions = actions;
    view = session.view();
    lookups = new LatestTask(session.tasks(), "Finding the line");
    getStyleClass().add("source");
    getStylesheets().add(Theme.sheet(SourcePane.class, "source.css"));
    setLeft(files);
    search = new SearchBar(session.tasks(), this::current);
    setTop(search);
    centerProperty().subscribe(search::forgetOutcome);
    files.getSelectionModel().selectedItemProperty().subscribe(this::showChosenFile);
    files.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            requestFocus();
          }
        });
    actions
        .add(
            "show-in-source",
            MenuSection.EDIT_FIND,
            "Show in Source",
            () ->
                placeOfSelection()
                    .ifPresentOrElse(
                        view.sourceRequests()::send,
                        () ->
                            session.say(
                                "The selection is not written in any of Slurm's files yet.")))
        .key("Shortcut+U")
        .enabledWhen(view.selectionProperty().map(selection -> !selection.isEmpty()));
    actions
        .add(
            "find-in-source",
            MenuSection.EDIT_FIND,
            "Find in Source…",
            () -> {
              view.paneRequests().send(TITLE);
              search.open();
            })
        .key("Shortcut+Shift+F")
        .hint("Searches the text of the file that Source shows.");
    session
        .events()
        .openings()
        .listen(
            _ -> {
              search.setVisible(false);
              editors.values().forEach(editor -> editor.editor().typing().abandon());
              editors.clear();
              files.getItems().clear();
              setCenter(null);
            });
    view.sourceRequests()
        .listen(
            place -> {
              selectionUnseen = false;
              goTo(place);
              Platform.runLater(this::requestFocus);
            });
    view.selectionProperty()
        .addListener(
            (_, _, _) -> {
              selectionUnseen = !selecting;
              // Later, once an edit's snapshot is there and a click has moved the focus.
              Platform.runLater(
                  () -> {
                    selectionUnseen &= !hasCaret();
                    showSelection();
                  });
            });
    WhileShown.follow(this, this::refresh, session.snapshotProperty());
  }

  @Override
  public void requestFocus() {
    current().ifPresent(editor -> editor.area().requestFocus());
  }

  private Optional<FileEditor> current() {
    return getCenter() instanceof EditorView shown ? Optional.of(shown.editor()) : Optional.empty();
  }

  private boolean hasCaret() {
    return getScene() != null
        && current().filter(editor -> editor.area().equals(getScene().getFocusOwner())).isPresent();
  }

  private void refresh() {
    search.forgetOutcome();
    files.show(session.snapshot());
    editors.keySet().retainAll(files.getItems());
    showChosenFile();
    Platform.runLater(this::showSelection);
  }

  private void showChosenFile() {
    String path = files.getSelectionModel().getSelectedItem();
    if (path != null && files.getItems().contains(path)) {
      setCenter(editors.computeIfAbsent(path, this::newEditor));
      current().ifPresent(FileEditor::catchUp);
    } else if (files.getItems().isEmpty()) {
      setCenter(Labels.muted("This design has no files yet"));
    }
  }

  private EditorView newEditor(String path) {
    FileEditor editor = new FileEditor(session, path, () -> selectAtCaret(path, view::select));
    editor
        .area()
        .currentParagraphProperty()
        .addListener((_, _, _) -> selectAtCaret(path, view::reveal));
    editor.area().addEventHandler(MouseEvent.MOUSE_CLICKED, _ -> selectAtCaret(path, view::reveal));
    return new EditorView(session, actions, editor);
  }

  private void showSelection() {
    if (selectionUnseen && getScene() != null) {
      selectionUnseen = false;
      placeOfSelection().ifPresent(this::goTo);
    }
  }

  private Optional<Span> placeOfSelection() {
    String file = current().map(FileEditor::path).orElse("");
    return SourceLocations.rowOf(view.selection(), session.snapshot(), file)
        .or(
            () ->
                SourceLocations.of(
                    view.selection(),
                    session.snapshot().cluster(),
                    session.fabric().topology(),
                    file));
  }

  private void goTo(Span place) {
    files.show(session.snapshot());
    int row = files.getItems().indexOf(place.file());
    if (row >= 0) {
      files.getSelectionModel().select(row);
      ListScrolling.bringIntoView(files, row);
      current().ifPresent(editor -> editor.goTo(place));
    }
  }

  private void selectAtCaret(String path, Consumer<Selection> select) {
    current()
        .filter(editor -> editor.path().equals(path) && editor.isInStep() && hasCaret())
        .ifPresent(
            editor -> {
              Snapshot snapshot = session.snapshot();
              Topology topology = session.fabric().topology();
              int line = editor.area().getCurrentParagraph() + 1;
              lookups.run(
                  () -> SourceLocations.at(path, line, snapshot, topology),
                  defined -> {
                    if (snapshot.equals(session.snapshot()) && hasCaret()) {
                      selecting = true;
                      view.topologyProperty().set(defined.topology());
                      select.accept(defined.selection());
                      selecting = false;
                    }
                  });
            });
  }
}
