package dev.slurmloom.report;

import dev.slurmloom.rules.Severity;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Colour, only on a terminal and never under NO_COLOR; and users' text kept from steering one. */
public final class Terminal {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\t\\n]]");
  private static final int WIDTH = 100;

  private final boolean colour;

  public Terminal(boolean colour) {
    this.colour = colour;
  }

  public static Terminal ofStandardOutput() {
    boolean wanted =
        Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
            && !"dumb".equals(System.getenv("TERM"));
    return new Terminal(wanted && isInteractive());
  }

  /** From JDK 25 there is a console only on a terminal. */
  @SuppressWarnings("SystemConsoleNull")
  static boolean isInteractive() {
    return System.console() != null;
  }

  /** With a visible mark for each control character. */
  public static String plain(String text) {
    return CONTROL.matcher(text).replaceAll("\uFFFD");
  }

  /** Each with the indent and a line end. */
  static String lines(String indent, List<String> lines) {
    return lines.stream().map(line -> indent + plain(line) + "\n").collect(Collectors.joining());
  }

  /** A paragraph broken into indented lines, each with its line end. */
  public static String wrapped(String text, String indent) {
    StringBuilder out = new StringBuilder();
    int column = 0;
    for (String word : plain(text).strip().split("\\s+")) {
      if (column > 0 && column + word.length() >= WIDTH) {
        out.append('\n');
        column = 0;
      }
      String lead = column == 0 ? indent : " ";
      out.append(lead).append(word);
      column += lead.length() + word.length();
    }
    return out.append('\n').toString();
  }

  public String bold(String text) {
    return styled("1", text);
  }

  String faint(String text) {
    return styled("2", text);
  }

  public String red(String text) {
    return styled("31", text);
  }

  public String green(String text) {
    return styled("32", text);
  }

  public String of(Severity severity, String text) {
    return styled(
        switch (severity) {
          case FATAL, ERROR -> "1;31";
          case WARNING -> "1;33";
          case INFO -> "1;36";
        },
        text);
  }

  private String styled(String code, String text) {
    return colour ? "\u001b[" + code + "m" + plain(text) + "\u001b[0m" : plain(text);
  }
}
