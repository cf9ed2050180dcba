package dev.slurmloom.ui.source;

import dev.slurmloom.syntax.SyntaxColouring;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * Colours and underlines the lines in view and no others, so that a file's length costs nothing.
 */
final class Highlighter {
  private static final int MARGIN = 12;

  private final CodeArea area;
  private final SyntaxColouring language;
  private final ObservableValue<FindingUnderlines> underlines;
  private boolean due;

  Highlighter(
      CodeArea area, SyntaxColouring language, ObservableValue<FindingUnderlines> underlines) {
    this.area = area;
    this.language = language;
    this.underlines = underlines;
  }

  void start() {
    area.getVisibleParagraphs().addListener((InvalidationListener) _ -> schedule());
    area.viewportDirtyEvents().subscribe(_ -> schedule());
    underlines.subscribe(_ -> schedule());
  }

  private void schedule() {
    if (!due) {
      due = true;
      Platform.runLater(this::paint);
    }
  }

  private void paint() {
    if (!area.getVisibleParagraphs().isEmpty()) {
      int first = Math.max(0, area.firstVisibleParToAllParIndex() - MARGIN);
      int last =
          Math.min(area.getParagraphs().size() - 1, area.lastVisibleParToAllParIndex() + MARGIN);
      for (int line = first; line <= last; line++) {
        String text = area.getText(line);
        if (!text.isEmpty()) {
          StyleSpans<Collection<String>> styles =
              styles(text, underlines.getValue().on(line, text));
          if (!styles.equals(area.getStyleSpans(line))) {
            area.setStyleSpans(line, 0, styles);
          }
        }
      }
    }
    due = false;
  }

  private StyleSpans<Collection<String>> styles(
      String text, List<FindingUnderlines.Underline> marks) {
    List<SyntaxColouring.Token> tokens = language.tokens(text);
    SortedSet<Integer> cuts = new TreeSet<>(List.of(text.length()));
    tokens.forEach(token -> cuts.addAll(List.of(token.start(), token.end())));
    marks.forEach(mark -> cuts.addAll(List.of(mark.from(), mark.to())));
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    int start = 0;
    for (int end : cuts.tailSet(1)) {
      int at = start;
      Stream<String> colour =
          tokens.stream()
              .filter(token -> token.start() <= at && at < token.end())
              .map(SyntaxColouring.Token::style);
      Stream<String> worst =
          marks.stream()
              .filter(mark -> mark.from() <= at && at < mark.to())
              .limit(1)
              .map(mark -> "has-" + mark.finding().severity().word());
      spans.add(Stream.concat(colour, worst).toList(), end - start);
      start = end;
    }
    return spans.create();
  }
}
