package dev.slurmloom.text;

/** A stretch of a file, in byte offsets, the end excluded. */
public record Span(SourceText source, int start, int end) {
  public String file() {
    return source.path();
  }

  /** From 1. */
  public int line() {
    return source.lineAt(start);
  }

  /** From 1, in characters of the decoded line. */
  public int column() {
    return Bytes.decode(source.raw().substring(source.lineStart(line()), start)).length() + 1;
  }

  /** Whether it only names a file, as a finding about a missing line does. */
  public boolean isWholeFile() {
    return start == end && start <= source.contentStart();
  }

  public String raw() {
    return source.raw().substring(start, end);
  }

  public String text() {
    return Bytes.decode(raw());
  }

  /** The decoded physical line on which the span starts, without its line end. */
  public String lineText() {
    return wholeLine().text().stripTrailing();
  }

  /** The physical line on which the span starts, with its line end. */
  public Span wholeLine() {
    int line = line();
    return source.span(source.lineStart(line), source.lineStart(line + 1));
  }

  @Override
  public String toString() {
    return file() + ":" + line();
  }
}
