package dev.slurmloom.ui.source;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.notes.NotesFormat;
import dev.slurmloom.syntax.SyntaxColouring;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.state.LatestTask;
import dev.slurmloom.ui.state.Session;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.save.DesignFolder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/** One file's text, kept in step with the design in both directions. */
final class FileEditor {
  private final Session session;
  private final String path;
  private final CodeArea area = new CodeArea();
  private final TypingQueue typing;
  private final LatestTask updates;
  private final ObjectProperty<FindingUnderlines> underlines =
      new SimpleObjectProperty<>(FindingUnderlines.NONE);
  private @Nullable Snapshot shown;
  private @Nullable SourceText agreed;
  private @Nullable Runnable whenInStep;
  private @Nullable Supplier<String> text;
  private long keystrokes;
  private boolean updating;

  /**
   * @param onTyped runs when the design has taken what was typed
   */
  FileEditor(Session session, String path, Runnable onTyped) {
    this.session = session;
    this.path = path;
    updates = new LatestTask(session.tasks(), "Showing " + path);
    typing =
        new TypingQueue(
            session,
            path,
            () -> {
              whenInStep = whenInStep == null ? onTyped : whenInStep;
              catchUp();
            });
    area.setAccessibleText(path);
    area.setEditable(false);
    area.setUndoManager(UndoUtils.noOpUndoManager());
    area.setParagraphGraphicFactory(LineNumberFactory.get(area));

    area.plainTextChanges()
        .subscribe(change -> text = updating || text == null ? null : new TypedText(text, change));
    area.plainTextChanges()
        .filter(_ -> !updating)
        .subscribe(
            change -> {
              shown = null;
              keystrokes++;
              typing.typed(change, text());
            });
    new Highlighter(area, SyntaxColouring.of(path), underlines).start();
  }

  String path() {
    return path;
  }

  CodeArea area() {
    return area;
  }

  TypingQueue typing() {
    return typing;
  }

  ObservableValue<FindingUnderlines> underlines() {
    return underlines;
  }

  List<FindingUnderlines.Underline> underlinesOn(int line) {
    return underlines.get().on(line, area.getText(line));
  }

  /** Whether the lines shown are those of the design as it is now. */
  boolean isInStep() {
    return !updating && session.snapshot().equals(shown);
  }

  /** Brings the text up to date with the design, unless the design is still behind the text. */
  void catchUp() {
    Snapshot snapshot = session.snapshot();
    SourceText source = snapshot.design().file(path).map(DesignFile::source).orElse(null);
    boolean keepsRefusedText =
        !typing.refusalProperty().get().isEmpty() && Objects.equals(source, agreed);
    if (!typing.isIdle() || keepsRefusedText) {
      return;
    }
    Supplier<String> current = text();
    Optional<DesignFolder> folder = session.design().folder();
    long typed = keystrokes;
    updates.run(
        () ->
            EditorUpdate.between(
                current.get(),
                EditorText.of(source == null ? notes(snapshot.design(), folder) : source.text()),
                FindingUnderlines.of(snapshot.report(), path)),
        update -> {
          if (typed == keystrokes) {
            show(snapshot, update);
          }
        });
  }

  /** Gives up text that the design would not take. */
  void discardTyping() {
    typing.agree(text());
    catchUp();
  }

  /** Puts the caret at a place in the design as it is now, as soon as the text is that too. */
  void goTo(Span place) {
    onceInStep(
        () -> {
          int line = Math.min(place.line(), area.getParagraphs().size()) - 1;
          updating = true;
          area.moveTo(line, Math.min(place.column() - 1, area.getParagraphLength(line)));
          updating = false;
          EditorScrolling.bringIntoView(area, line);
        });
  }

  /** Runs work once the editor shows the current design. It replaces any work that waits. */
  void onceInStep(Runnable work) {
    whenInStep = work;
    if (isInStep() || !typing.refusalProperty().get().isEmpty()) {
      runWaiting();
    }
  }

  private void show(Snapshot snapshot, EditorUpdate update) {
    updating = true;
    try {
      update.applyTo(area);
    } finally {
      updating = false;
    }
    Optional<DesignFile> file = snapshot.design().file(path);
    area.setEditable(file.filter(held -> !held.isReadOnly()).isPresent());
    agreed = file.map(DesignFile::source).orElse(null);
    shown = snapshot;
    typing.agree(text());
    underlines.set(update.underlines());
    runWaiting();
  }

  private void runWaiting() {
    Runnable waiting = whenInStep;
    whenInStep = null;
    if (waiting != null) {
      waiting.run();
    }
  }

  /** The text as it is now, put together by whichever thread asks for it. */
  Supplier<String> text() {
    // A document keeps its text once it is put together, but colouring a line makes a new document.
    if (text == null) {
      text = area.getContent().snapshot()::getText;
    }
    return text;
  }

  private static String notes(Design design, Optional<DesignFolder> folder) {
    return folder
        .filter(home -> home.saved().notes().equals(design.notes()))
        .map(DesignFolder::notesFile)
        .map(Bytes::decode)
        .orElseGet(() -> NotesFormat.write(design.notes()).text());
  }
}
