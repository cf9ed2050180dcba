package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;

/**
 * A key and its value, in a key=value file or in YAML. The value is decoded, with quotes, escapes
 * and continuations resolved; its offsets cover it as written, quotes included.
 */
public record Pair(
    SourceText source,
    String key,
    String value,
    int keyStart,
    int keyEnd,
    int valueStart,
    int valueEnd) {

  /** Whether this is the given key, in any letter case. */
  public boolean is(String name) {
    return key.equalsIgnoreCase(name);
  }

  public Span span() {
    return source.span(keyStart, valueEnd);
  }

  public Span keySpan() {
    return source.span(keyStart, keyEnd);
  }

  public Span valueSpan() {
    return source.span(valueStart, valueEnd);
  }

  /** What stands between key and value, such as {@code " += "}. */
  public Span operatorSpan() {
    return source.span(keyEnd, valueStart);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
