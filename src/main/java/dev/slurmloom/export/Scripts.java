package dev.slurmloom.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rollout's fixed texts, and the quoting that keeps names in them as data. */
final class Scripts {
  private static final Pattern BARE = Pattern.compile("[\\w/][\\w./,=-]*");

  private Scripts() {}

  static String fixed(String name) {
    try (InputStream in = requireNonNull(Scripts.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One word to a POSIX shell, whatever it holds. */
  static String quoted(String text) {
    return BARE.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  static String quoted(Stream<String> words) {
    return words.map(Scripts::quoted).collect(Collectors.joining(" "));
  }
}
