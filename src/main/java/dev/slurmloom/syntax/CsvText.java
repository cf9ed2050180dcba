package dev.slurmloom.syntax;

import java.util.List;
import java.util.StringJoiner;

/** Writes cells of separated values so that a spreadsheet takes none for a formula. */
public final class CsvText {
  private static final String FORMULA_STARTS = "=+-@";

  private CsvText() {}

  /** One row, without its line end. */
  public static String row(List<String> cells, char separator) {
    StringJoiner row = new StringJoiner(String.valueOf(separator));
    cells.forEach(cell -> row.add(cell(cell, separator)));
    return row.toString();
  }

  /** An apostrophe goes before what would start a formula, as spreadsheets themselves mark text. */
  public static String cell(String text, char separator) {
    String safe = needsApostrophe(text) ? "'" + text : text;
    return safe.chars().anyMatch(c -> c == separator || c == '"' || c < ' ')
        ? '"' + safe.replace("\"", "\"\"") + '"'
        : safe;
  }

  /** What was given to {@link #cell}, from the value that a reader gives. */
  public static String text(String value) {
    return value.startsWith("'") && needsApostrophe(value.substring(1))
        ? value.substring(1)
        : value;
  }

  /** A # would make the row a comment. */
  private static boolean needsApostrophe(String text) {
    int at = 0;
    while (at < text.length() && (text.charAt(at) == '\'' || text.charAt(at) <= ' ')) {
      at++;
    }
    return at < text.length() && (FORMULA_STARTS + '#').indexOf(text.charAt(at)) >= 0;
  }
}
