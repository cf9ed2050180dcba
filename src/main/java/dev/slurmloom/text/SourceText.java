package dev.slurmloom.text;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One file's bytes under its path in the design. The tree only points into these bytes and an edit
 * is a splice, so nothing is lost. A file keeps its parse for as long as it is unchanged.
 */
public final class SourceText {
  /** UTF-8's byte-order mark, raw. */
  public static final String BYTE_ORDER_MARK = Bytes.encode("\uFEFF");

  private final String path;
  private final String raw;

  // These are computed from the bytes alone, so a race merely computes one twice.
  private volatile @Nullable String text;
  private volatile @Nullable LineIndex lineIndex;

  private final Map<Class<?>, Object> derived = new ConcurrentHashMap<>();

  /** Takes a raw string: see {@link Bytes}. */
  public SourceText(String path, String raw) {
    this.path = path;
    this.raw = raw;
  }

  public static SourceText ofText(String path, String text) {
    return new SourceText(path, Bytes.encode(text));
  }

  public String path() {
    return path;
  }

  public String raw() {
    return raw;
  }

  public byte[] bytes() {
    return Bytes.of(raw);
  }

  /** Decoded, for display. */
  public String text() {
    String decoded = text;
    if (decoded == null) {
      decoded = Bytes.decode(raw);
      // Most files are ASCII, and then nothing more is kept.
      decoded = decoded.equals(raw) ? raw : decoded;
      text = decoded;
    }
    return decoded;
  }

  public boolean hasByteOrderMark() {
    return raw.startsWith(BYTE_ORDER_MARK);
  }

  /** The offset of the first byte after any byte-order mark. */
  public int contentStart() {
    return hasByteOrderMark() ? BYTE_ORDER_MARK.length() : 0;
  }

  /** The line end that new lines should use: that of the first line. */
  public String newline() {
    int first = raw.indexOf('\n');
    return first > 0 && raw.charAt(first - 1) == '\r' ? "\r\n" : "\n";
  }

  /** Something worked out from these bytes alone, kept for as long as the file is unchanged. */
  public <T> T derived(Class<T> type, Function<SourceText, T> compute) {
    // Not computeIfAbsent: one derived value may ask for another.
    Object value = derived.get(type);
    if (value == null) {
      Object computed = compute.apply(this);
      value = Objects.requireNonNullElse(derived.putIfAbsent(type, computed), computed);
    }
    return type.cast(value);
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  /** The physical line, from 1, that holds the offset. */
  public int lineAt(int offset) {
    return lineIndex().lineAt(offset);
  }

  /** The offset at which a physical line starts; past the last line, the file's length. */
  public int lineStart(int line) {
    return lineIndex().lineStart(line);
  }

  private LineIndex lineIndex() {
    LineIndex index = lineIndex;
    if (index == null) {
      index = new LineIndex(raw);
      lineIndex = index;
    }
    return index;
  }

  /** Whether a carriage return stands without a line feed after it, as on old Macs. */
  public boolean hasLoneReturn() {
    int at = raw.indexOf('\r');
    while (at >= 0 && raw.startsWith("\n", at + 1)) {
      at = raw.indexOf('\r', at + 2);
    }
    return at >= 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceText that && path.equals(that.path) && raw.equals(that.raw);
  }

  @Override
  public int hashCode() {
    // Not of the bytes: every edit makes a new text, and it may have megabytes.
    return 31 * path.hashCode() + raw.length();
  }

  @Override
  public String toString() {
    return path;
  }
}
