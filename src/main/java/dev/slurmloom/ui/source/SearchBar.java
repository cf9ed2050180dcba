package dev.slurmloom.ui.source;

import atlantafx.base.theme.Styles;
import dev.slurmloom.text.Words;
import dev.slurmloom.ui.parts.Buttons;
import dev.slurmloom.ui.parts.Labels;
import dev.slurmloom.ui.state.BackgroundTasks;
import dev.slurmloom.ui.state.LatestTask;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.controlsfx.control.textfield.TextFields;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;

/** Finds text in the file that is shown, as it is typed. */
final class SearchBar extends HBox {
  private final Supplier<Optional<FileEditor>> shown;
  private final LatestTask searches;
  private final TextField sought = TextFields.createClearableTextField();
  private final Label outcome = Labels.muted("");

  SearchBar(BackgroundTasks tasks, Supplier<Optional<FileEditor>> shown) {
    this.shown = shown;
    searches = new LatestTask(tasks, "Searching");
    getStyleClass().addAll("pane-bar", "search");
    managedProperty().bind(visibleProperty());
    setVisible(false);
    sought.setId("source-search");
    sought.setPromptText("Find in this file");
    sought.setAccessibleText("Find in this file");
    sought.textProperty().subscribe(() -> search(0, true));
    sought.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            step(!event.isShiftDown());
          }
        });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            close();
          }
        });
    outcome.setId("source-search-outcome");
    getChildren()
        .addAll(
            sought,
            Buttons.icon(Feather.CHEVRON_UP, "Previous (Shift+Enter)", () -> step(false)),
            Buttons.icon(Feather.CHEVRON_DOWN, "Next (Enter)", () -> step(true)),
            outcome,
            Labels.spacer(),
            Buttons.icon(Feather.X, "Close (Esc)", this::close));
  }

  /** Starts from the selected text, if that lies within one line. */
  void open() {
    setVisible(true);
    shown
        .get()
        .map(editor -> editor.area().getSelectedText())
        .filter(text -> !text.isEmpty() && !text.contains("\n"))
        .ifPresent(sought::setText);
    sought.requestFocus();
    sought.selectAll();
  }

  /** Clears the count of matches, for when the text has changed. */
  void forgetOutcome() {
    say("", false);
  }

  private void close() {
    setVisible(false);
    shown.get().ifPresent(editor -> editor.area().requestFocus());
  }

  private void step(boolean forward) {
    boolean onMatch =
        shown.get().filter(editor -> !editor.area().getSelectedText().isEmpty()).isPresent();
    search(forward && onMatch ? 1 : 0, forward);
  }

  private void search(int skipped, boolean forward) {
    // A file that has only just been chosen is still being read.
    shown.get().ifPresent(editor -> editor.onceInStep(() -> search(editor, skipped, forward)));
  }

  private void search(FileEditor editor, int skipped, boolean forward) {
    String text = sought.getText();
    if (text.isEmpty()) {
      forgetOutcome();
      return;
    }
    CodeArea area = editor.area();
    Supplier<String> content = editor.text();
    int length = area.getLength();
    int from = area.getSelection().getStart() + skipped;
    searches.run(
        () -> SearchMatch.find(content.get(), text, from, forward),
        found -> {
          if (text.equals(sought.getText()) && area.getLength() == length) {
            found.ifPresentOrElse(
                match -> show(area, match), () -> say("Not in " + editor.path(), true));
          }
        });
  }

  private void show(CodeArea area, SearchMatch match) {
    area.selectRange(match.start(), match.end());
    EditorScrolling.bringIntoView(area, area.getCurrentParagraph());
    say(Words.number(match.number()) + " of " + Words.number(match.count()), false);
  }

  private void say(String text, boolean failed) {
    outcome.setText(text);
    sought.pseudoClassStateChanged(Styles.STATE_DANGER, failed);
  }
}
