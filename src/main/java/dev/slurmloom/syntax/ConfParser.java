package dev.slurmloom.syntax;

import dev.slurmloom.text.CommonEnds;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Splits a key=value file into lines. It reads on after a mistake, and stops only at a limit. No
 * line's parse depends on another's, so those that an edit leaves alone are taken over.
 */
final class ConfParser {
  private final SourceText source;
  private final ConfLineParser lineParser;
  private final List<ConfLine> lines;
  private int wordCount;

  private ConfParser(SourceText source, int expectedLines) {
    this.source = source;
    this.lineParser = new ConfLineParser(source);
    this.lines = new ArrayList<>(expectedLines);
  }

  static List<ConfLine> parse(SourceText source) {
    ConfParser parser = new ConfParser(source, 0);
    parser.read(source.contentStart(), source.raw().length());
    return Collections.unmodifiableList(parser.lines);
  }

  /** The same result, from the lines of an earlier state of the file. */
  static List<ConfLine> parse(SourceText source, SourceText earlier, List<ConfLine> old) {
    ConfParser parser = new ConfParser(source, old.size() + 1);
    int length = source.raw().length();
    int shift = length - earlier.raw().length();
    CommonEnds common = CommonEnds.of(earlier.raw(), source.raw());
    // The last line may have no end yet, so it is read again.
    int kept = countEndedBy(Math.min(common.head(), earlier.raw().length() - 1), old);
    parser.takeOver(old.subList(0, kept), 0);
    int at = kept == 0 ? source.contentStart() : old.get(kept - 1).end;
    // A new continuation may swallow lines, so read on until a line starts where one did before.
    for (int next = countEndedBy(earlier.raw().length() - common.tail(), old);
        next < old.size();
        next++) {
      int start = old.get(next).start + shift;
      at = parser.read(at, start);
      if (at == start && start >= length - common.tail()) {
        parser.takeOver(old.subList(next, old.size()), shift);
        at = old.getLast().end + shift;
        break;
      }
    }
    parser.read(at, length);
    return Collections.unmodifiableList(parser.lines);
  }

  /** How many of a file's lines end at or before an offset. */
  static int countEndedBy(int offset, List<ConfLine> lines) {
    int low = 0;
    int high = lines.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (lines.get(middle).end <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Reads the lines that start before a limit, and returns where the next one starts. */
  private int read(int from, int limit) {
    int at = from;
    while (at < limit) {
      ConfLine line = lineParser.read(at, Limits.WORDS - wordCount);
      if (line != null) {
        add(line);
      }
      at = lineParser.end();
    }
    return at;
  }

  private void takeOver(List<ConfLine> old, int shift) {
    for (ConfLine line : old) {
      add(line.movedTo(source, shift));
    }
  }

  private void add(ConfLine line) {
    if (lines.size() == Limits.LINES) {
      throw new LimitException(line.span(), "the file", Limits.LINES, "lines");
    }
    wordCount += line.wordCount();
    if (wordCount > Limits.WORDS) {
      throw new LimitException(line.span(), "the file", Limits.WORDS, "words");
    }
    lines.add(line);
  }
}
