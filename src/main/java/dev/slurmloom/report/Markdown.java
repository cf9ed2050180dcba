package dev.slurmloom.report;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps users' text from becoming markup, a link or a mention. */
final class Markdown {
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern ORDINARY =
      Pattern.compile("\\(?(?:-{0,2}[\\p{L}\\p{N}][\\p{L}\\p{N}',-]*|→)[),.;:]*");
  private static final Pattern WORD_AND_STOP = Pattern.compile("(.+?)([,.;:]?)");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markdown() {}

  /** On one line, with each word that is more than letters and digits as code. */
  static String text(String text) {
    return BLANKS
        .splitAsStream(Terminal.plain(text).strip())
        .map(word -> ORDINARY.matcher(word).matches() ? word : code(word))
        .collect(Collectors.joining(" "));
  }

  /** A list under a bold title, and a blank line; nothing if there are no items. */
  static String list(String title, String marker, List<String> items) {
    return items.isEmpty()
        ? ""
        : items.stream()
            .map(item -> marker + " " + text(item) + "\n")
            .collect(Collectors.joining("", "**" + title + "**\n\n", "\n"));
  }

  private static String code(String word) {
    Matcher parts = WORD_AND_STOP.matcher(word);
    if (!parts.matches()) {
      return "";
    }
    int longest =
        BACKTICKS.matcher(word).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    String pad = longest > 0 ? " " : "";
    return fence + pad + parts.group(1) + pad + fence + parts.group(2);
  }
}
