package dev.slurmloom.design;

import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.SecretScanner;
import dev.slurmloom.syntax.SecretScanner.Found;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The passwords and tokens in one file, and its text as it may be shown. */
public final class FileSecrets {
  private final NavigableMap<Integer, Found> byEnd = new TreeMap<>();

  /** A scan for one span goes no further from it than this. Beyond, the file's own scan serves. */
  private static final int NEAR = 2048;

  private FileSecrets(SourceText source, int start, int end) {
    for (Found found :
        SecretScanner.scan(source.raw().substring(start, end), source.path().endsWith(".lua"))) {
      byEnd.put(
          start + found.end(),
          new Found(start + found.start(), start + found.end(), found.likely()));
    }
  }

  /**
   * Whether a file of any kind holds a password or token, even in a comment. The path of a socket
   * in AccountingStoragePass is none.
   */
  public static boolean areIn(SourceText source) {
    return of(source).byEnd.values().stream().anyMatch(Found::likely);
  }

  /** Whether anything in a file is masked when it is shown. */
  public static boolean mayBeIn(SourceText source) {
    return !of(source).byEnd.isEmpty();
  }

  /** False only if nothing is masked on the lines of a span, or on those that they continue. */
  public static boolean mayBeNear(Span span) {
    return !near(span).byEnd.isEmpty();
  }

  /** The parts of a span that must not be shown, in order. */
  public static List<Span> within(Span span) {
    return near(span).in(span);
  }

  private List<Span> in(Span span) {
    List<Span> parts = new ArrayList<>();
    for (Found found : byEnd.tailMap(span.start(), false).values()) {
      if (found.start() >= span.end()) {
        break;
      }
      parts.add(
          span.source()
              .span(Math.max(found.start(), span.start()), Math.min(found.end(), span.end())));
    }
    return parts;
  }

  /** The raw text of a span, with a mask in place of each secret. */
  public static String masked(Span span) {
    return near(span).mask(span);
  }

  /** As {@link #masked}, for a span of this file. */
  public String mask(Span span) {
    String raw = span.source().raw();
    StringBuilder shown = new StringBuilder();
    int from = span.start();
    for (Span secret : in(span)) {
      shown.append(raw, from, secret.start()).append(SecretScanner.MASK);
      from = secret.end();
    }
    return shown.append(raw, from, span.end()).toString();
  }

  /** A value as a message may quote it. */
  public static String shownValue(Pair pair) {
    Span value = pair.valueSpan();
    return within(value).isEmpty()
        ? pair.value()
        : Bytes.decode(masked(value)).replaceAll("\\\\\\s*\\n|\"", "");
  }

  /** Scans the whole file, once. */
  public static FileSecrets of(SourceText source) {
    return source.derived(
        FileSecrets.class, _ -> new FileSecrets(source, 0, source.raw().length()));
  }

  /** The secrets of enough of a file to hold all those of a span. */
  private static FileSecrets near(Span span) {
    String raw = span.source().raw();
    int start = span.start();
    int end = span.end() + 1;
    // Scanning a small file once is less work than scanning a part of it for each finding.
    if (raw.length() < 8 * NEAR) {
      return of(span.source());
    }
    if (span.file().endsWith(".csv")) {
      Span line = span.wholeLine();
      return new FileSecrets(span.source(), line.start(), Math.max(line.end(), span.end()));
    }
    while (end - start < NEAR && start > 0 && !SecretScanner.startsAfresh(raw, start)) {
      start--;
    }
    while (end - start < NEAR && end < raw.length() && !SecretScanner.startsAfresh(raw, end)) {
      end++;
    }
    return end - start < NEAR
        ? new FileSecrets(span.source(), start, Math.min(end, raw.length()))
        : of(span.source());
  }
}
