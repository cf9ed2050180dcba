package dev.slurmloom.export.rollout;

import dev.slurmloom.text.ShellQuoting;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The quoting that keeps a name in a command as data. */
public final class ShellWords {
  private static final Pattern BARE = Pattern.compile("[\\w/][\\w./,=-]*");

  private ShellWords() {}

  /** One word to a POSIX shell, whatever it holds. */
  public static String quoted(String text) {
    return ShellQuoting.word(text, BARE);
  }

  public static String quoted(Stream<String> words) {
    return words.map(ShellWords::quoted).collect(Collectors.joining(" "));
  }
}
