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

  private FileSecrets(SourceText source) {
    SecretScanner.scan(source.raw(), source.path().endsWith(".lua"))
        .forEach(found -> byEnd.put(found.end(), found));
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

  /** The parts of a span that must not be shown, in order. */
  public static List<Span> within(Span span) {
    List<Span> parts = new ArrayList<>();
    for (Found found : of(span.source()).byEnd.tailMap(span.start(), false).values()) {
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
    String raw = span.source().raw();
    StringBuilder shown = new StringBuilder();
    int from = span.start();
    for (Span secret : within(span)) {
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

  private static FileSecrets of(SourceText source) {
    return source.derived(FileSecrets.class, FileSecrets::new);
  }
}
