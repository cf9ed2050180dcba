package dev.slurmloom.syntax;

import java.util.List;
import java.util.Map;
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

  // Each is computed from the bytes alone, so a race merely computes it twice.
  private volatile @Nullable LineIndex lineIndex;
  private volatile @Nullable List<ConfLine> confLines;
  private volatile @Nullable LimitException confRefusal;
  private volatile @Nullable YamlFile yaml;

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
    return Bytes.decode(raw);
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

  /**
   * The logical lines that hold anything but blanks and comments.
   *
   * @throws LimitException if there are too many, or one is too long
   */
  public List<ConfLine> confLines() {
    List<ConfLine> lines = confLines;
    LimitException refusal = confRefusal;
    if (refusal != null) {
      throw refusal;
    }
    if (lines == null) {
      try {
        lines = ConfParser.parse(this);
      } catch (LimitException e) {
        confRefusal = e;
        throw e;
      }
      confLines = lines;
    }
    return lines;
  }

  public YamlFile yaml() {
    YamlFile parsed = yaml;
    if (parsed == null) {
      parsed = YamlParser.parse(this);
      yaml = parsed;
    }
    return parsed;
  }

  /** Something worked out from these bytes alone, kept for as long as the file is unchanged. */
  public <T> T derived(Class<T> type, Function<SourceText, T> compute) {
    return type.cast(derived.computeIfAbsent(type, _ -> compute.apply(this)));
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SourceText that && path.equals(that.path) && raw.equals(that.raw);
  }

  @Override
  public int hashCode() {
    return 31 * path.hashCode() + raw.hashCode();
  }

  @Override
  public String toString() {
    return path;
  }
}
