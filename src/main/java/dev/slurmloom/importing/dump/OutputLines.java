package dev.slurmloom.importing.dump;

import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The lines of a saved output that are not blank, stripped, and without a byte-order mark. */
public final class OutputLines {
  /** Several times the longest line of any dump; it keeps the patterns quick on other files. */
  private static final int LONGEST = 600;

  private static final int OPENING = 2000;

  /** A line, and where it is. */
  public record Line(String text, Span span) {
    public InputException unreadable(String expected) {
      return new InputException(
          span,
          "expected "
              + expected
              + ", but found: "
              + Words.brief(text.replaceAll("\\p{Cntrl}+", " ")));
    }
  }

  private OutputLines() {}

  public static void forEach(SourceText source, Consumer<Line> action) {
    all(source).forEach(action);
  }

  /** How the first lines start, which is enough to tell what printed them. */
  public static Stream<String> opening(SourceText source) {
    return all(source).limit(OPENING).map(line -> clipped(line).text());
  }

  /** For formats whose lines are short. */
  static void forEachClipped(SourceText source, Consumer<Line> action) {
    all(source).map(OutputLines::clipped).forEach(action);
  }

  private static Line clipped(Line line) {
    return line.text().length() <= LONGEST
        ? line
        : new Line(line.text().substring(0, LONGEST), line.span());
  }

  private static Stream<Line> all(SourceText source) {
    return Stream.iterate(
            from(source, source.contentStart()),
            span -> span.start() < span.end(),
            span -> from(source, span.end()))
        .map(span -> new Line(span.text().strip(), span));
  }

  private static Span from(SourceText source, int offset) {
    String raw = source.raw();
    int start = offset;
    while (start < raw.length() && raw.charAt(start) <= ' ') {
      start++;
    }
    int end = raw.indexOf('\n', start);
    return source.span(start, end < 0 ? raw.length() : end);
  }
}
