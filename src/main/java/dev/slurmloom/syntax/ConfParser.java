package dev.slurmloom.syntax;

import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Splits a key=value file into lines and pairs. It reads on after a mistake, and stops only at a
 * limit.
 */
final class ConfParser {
  private static final String INCLUDE = "include";

  private final SourceText source;
  private final LogicalText logical;

  /** Keys and values repeat on every line of a generated file, so equal ones share a string. */
  private final Map<String, String> words = new HashMap<>();

  private String text = "";
  private int at;

  private ConfParser(SourceText source) {
    this.source = source;
    this.logical = new LogicalText(source);
  }

  static List<ConfLine> parse(SourceText source) {
    return new ConfParser(source).lines();
  }

  private List<ConfLine> lines() {
    List<ConfLine> lines = new ArrayList<>();
    int length = source.raw().length();
    int start = source.contentStart();
    long wordCount = 0;
    while (start < length) {
      int end = logical.read(start, length);
      text = logical.raw();
      at = skipBlanks(0);
      if (at < text.length()) {
        Span span = source.span(start, end);
        if (lines.size() == Limits.LINES) {
          throw new LimitException(span, "the file", Limits.LINES, "lines");
        }
        lines.add(line(span, Limits.WORDS - wordCount));
        wordCount += lines.getLast().wordCount();
      }
      start = end;
    }
    return Collections.unmodifiableList(lines);
  }

  private ConfLine line(Span span, long wordsLeft) {
    Pair include = include();
    List<Pair> pairs = new ArrayList<>();
    List<Span> strays = new ArrayList<>(0);
    do {
      if (pairs.size() + strays.size() >= wordsLeft) {
        throw new LimitException(span, "the file", Limits.WORDS, "words");
      }
      at = skipBlanks(at);
      Pair pair = include == null ? pair() : null;
      if (pair != null) {
        pairs.add(pair);
      } else if (at < text.length()) {
        int start = at;
        at = skipWord(at);
        strays.add(source.span(logical.startOf(start), logical.endOf(at - 1)));
      }
    } while (at < text.length());
    return new ConfLine(span, List.copyOf(pairs), include, List.copyOf(strays));
  }

  private @Nullable Pair include() {
    int keyEnd = at + INCLUDE.length();
    if (!text.regionMatches(true, at, INCLUDE, 0, INCLUDE.length())) {
      return null;
    }
    int path = skipBlanks(keyEnd);
    return path == keyEnd || path == text.length() ? null : take(keyEnd, path, skipWord(path), 0);
  }

  private @Nullable Pair pair() {
    int keyEnd = at;
    while (keyEnd < text.length() && isKeyCharacter(text.charAt(keyEnd))) {
      keyEnd++;
    }
    int equals = skipBlanks(keyEnd);
    if (equals < text.length() && "+-*/".indexOf(text.charAt(equals)) >= 0) {
      equals++;
    }
    if (keyEnd == at || !text.startsWith("=", equals)) {
      return null;
    }
    int value = skipBlanks(equals + 1);
    if (value == text.length()) {
      return null;
    }
    int quote = text.charAt(value) == '"' ? text.indexOf('"', value + 1) : -1;
    boolean quoted = quote > 0 && skipWord(quote) == quote + 1;
    return quoted ? take(keyEnd, value, quote + 1, 1) : take(keyEnd, value, skipWord(value), 0);
  }

  private Pair take(int keyEnd, int valueStart, int valueEnd, int quotes) {
    int keyStart = at;
    at = valueEnd;
    return new Pair(
        source,
        word(keyStart, keyEnd),
        word(valueStart + quotes, valueEnd - quotes),
        logical.startOf(keyStart),
        logical.endOf(keyEnd - 1),
        logical.startOf(valueStart),
        logical.endOf(valueEnd - 1));
  }

  private String word(int start, int end) {
    return words.computeIfAbsent(text.substring(start, end), Bytes::decode);
  }

  private int skipBlanks(int from) {
    int end = from;
    while (end < text.length() && LogicalText.isBlank(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private int skipWord(int from) {
    int end = from;
    while (end < text.length() && !LogicalText.isBlank(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isKeyCharacter(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || c == '_' || c == '.');
  }
}
