package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.Arrays;

/**
 * The text of one logical line as Slurm builds it: comments cut, continuations joined, escapes
 * dropped. Each byte remembers where it stands in the file.
 */
public final class LogicalText {
  private final SourceText source;
  private final String file;
  char[] text = new char[128];
  int length;
  private int[] offsets = new int[128];

  LogicalText(SourceText source) {
    this.source = source;
    this.file = source.raw();
  }

  /** The logical text of a stretch of one line, such as a value. */
  public static LogicalText of(Span span) {
    LogicalText logical = new LogicalText(span.source());
    logical.read(span.start(), span.end());
    return logical;
  }

  /** Reads the line that starts at an offset, and returns the offset after its last line end. */
  int read(int start, int limit) {
    length = 0;
    int at = start;
    boolean continued = true;
    while (continued && at < limit) {
      at = appendOrdinary(at, limit);
      int newline = file.indexOf('\n', at, limit);
      int end = newline < 0 ? limit : newline;
      continued = appendPhysicalLine(at, end);
      at = Math.min(end + 1, limit);
    }
    return at;
  }

  /** The quick way through most lines: up to the first byte that means anything, or needs room. */
  private int appendOrdinary(int start, int limit) {
    char[] into = text;
    int[] places = offsets;
    int count = length;
    int at = start;
    for (int end = Math.min(limit, start + into.length - count); at < end; at++) {
      char c = file.charAt(at);
      if (c == '\n' || c == '#' || c == '\\' || c == 0) {
        break;
      }
      places[count] = at;
      into[count++] = c;
    }
    length = count;
    return at;
  }

  private boolean appendPhysicalLine(int start, int end) {
    // Slurm holds a line as a C string, so a NUL ends it as a comment does.
    for (int at = start; at < end; at++) {
      char c = file.charAt(at);
      if (c == '#' || c == 0) {
        break;
      }
      if (c == '\\') {
        if (onlyBlanksOrCommentFollow(at + 1, end)) {
          return true;
        }
        c = file.charAt(++at);
      }
      if (length == offsets.length) {
        grow(at);
      }
      offsets[length] = at;
      text[length++] = c;
    }
    return false;
  }

  private void grow(int at) {
    if (length >= Limits.LINE_BYTES) {
      throw LimitException.longLine(source.span(offsets[0], at));
    }
    offsets = Arrays.copyOf(offsets, length * 2);
    text = Arrays.copyOf(text, length * 2);
  }

  private boolean onlyBlanksOrCommentFollow(int start, int end) {
    int at = start;
    while (at < end && isBlank(file.charAt(at))) {
      at++;
    }
    return at == end || (at > start && file.charAt(at) == '#');
  }

  static boolean isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  public String raw() {
    return new String(text, 0, length);
  }

  /** The file offset at which a byte is written, its escaping backslash included. */
  public int startOf(int index) {
    int at = offsets[index];
    boolean afterGap = index == 0 || offsets[index - 1] != at - 1;
    return afterGap && at > 0 && file.charAt(at - 1) == '\\' ? at - 1 : at;
  }

  /** The file offset just after a byte. */
  public int endOf(int index) {
    return offsets[index] + 1;
  }
}
