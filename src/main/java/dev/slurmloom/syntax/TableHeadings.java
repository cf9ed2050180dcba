package dev.slurmloom.syntax;

import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the heading rows of a table in which each heading names its column by itself. */
final class TableHeadings {
  private final List<Column> columns;

  /** Cells come again and again, so each is tried only once. */
  private final Map<String, Boolean> headsRequired = new HashMap<>();

  TableHeadings(List<Column> columns) {
    this.columns = columns;
  }

  /** Whether a row has every required heading. */
  boolean isHeading(Cells row) {
    for (String cell : row.values()) {
      if (headsRequired.computeIfAbsent(
          cell, _ -> required().anyMatch(column -> column.isHeaded(cell)))) {
        return required().allMatch(column -> row.values().stream().anyMatch(column::isHeaded));
      }
    }
    return false;
  }

  private Stream<Column> required() {
    return columns.stream().filter(Column::required);
  }

  /** Empty unless the row is a heading. */
  Map<Column, List<Integer>> placesIfHeading(Cells row) {
    return isHeading(row) ? places(row) : Map.of();
  }

  /** The places of the columns in a heading row. */
  Map<Column, List<Integer>> places(Cells heading) {
    Map<Column, List<Integer>> places = new LinkedHashMap<>();
    for (Column column : columns) {
      List<Integer> found = new ArrayList<>();
      for (int at = 0; at < heading.values().size(); at++) {
        if (column.isHeaded(heading.at(at))) {
          for (int earlier : found) {
            requireNumbered(heading, column, heading.at(earlier), heading.at(at));
          }
          found.add(at);
        }
      }
      if (!found.isEmpty()) {
        places.put(column, found);
      }
    }
    return places;
  }

  private static void requireNumbered(Cells heading, Column column, String one, String other) {
    if (folded(one).equals(folded(other))
        || !folded(one).replaceAll("\\d", "").equals(folded(other).replaceAll("\\d", ""))) {
      throw new InputException(
          heading.span(),
          "the headings %s and %s could both be the %s column; rename the one that is not"
              .formatted(Words.quoted(one), Words.quoted(other), column.name()));
    }
  }

  static String folded(String heading) {
    // "Node #" is a number, where "#node" is a heading made a comment.
    if (heading.endsWith("#")) {
      return "";
    }
    StringBuilder folded = new StringBuilder(heading.length());
    for (int at = 0; at < heading.length(); at++) {
      if (Character.isLetterOrDigit(heading.charAt(at))) {
        folded.append(heading.charAt(at));
      }
    }
    return folded.toString().toLowerCase(Locale.ROOT);
  }
}
