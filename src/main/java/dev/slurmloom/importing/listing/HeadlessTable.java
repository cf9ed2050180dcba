package dev.slurmloom.importing.listing;

import static dev.slurmloom.text.Words.quoted;

import dev.slurmloom.syntax.CsvRows;
import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A table with no heading that is understood. It is node, switch and parent in that order, but only
 * if nothing speaks for its being something else.
 */
final class HeadlessTable {
  private static final Pattern HEADING_WORD =
      Pattern.compile("(?i)(.*[ _-])?(node|host|server|device|machine|name|id|from|source|rack)s?");
  private static final Pattern NODE_STATE =
      Pattern.compile(
          "(?i)(idle|alloc|allocated|mix|mixed|down|drain|drained|draining|drng|resv|reserved|comp"
              + "|completing|maint|planned|plnd|inval|unknown|future|up)([^a-z\\d].*)?");
  private static final Pattern SWITCH_NAME = Pattern.compile("(?i)(leaf|sw|switch|tor)[ _-]?\\d+");
  private static final Pattern NAMES = Pattern.compile("[\\w.\\[\\],-]*");

  private final SourceText source;
  private final char separator;

  /** The first rows, from the first that has two cells. */
  private final List<Cells> rows;

  HeadlessTable(SourceText source) {
    this.source = source;
    separator =
        Stream.of(';', '\t', ',')
            .max(
                Comparator.comparingLong(each -> rows(each).filter(HeadlessTable::isSplit).count()))
            .orElseThrow();
    rows = rows(separator).dropWhile(row -> !isSplit(row)).toList();
  }

  /** Rows of two or three names, or so like a table that a refusal should speak of columns. */
  boolean isTabular() {
    List<Cells> first = rows.stream().limit(20).toList();
    if (first.stream().noneMatch(HeadlessTable::isSplit)) {
      return false;
    }
    return first.stream()
            .allMatch(
                row ->
                    row.values().size() <= 3
                        && row.values().stream().allMatch(HeadlessTable::isName))
        || (first.size() > 1
            && first.stream().allMatch(HeadlessTable::isSplit)
            && (first.getFirst().values().size() > 3 || startsWithHeading()));
  }

  SpreadsheetTable inOrder(Predicate<String> isPartition) {
    if (rows.stream().noneMatch(HeadlessTable::isSplit)) {
      throw refusal(
          new Cells(List.of(), source, 1), "no row has two cells parted by , or ; or a tab");
    }
    Cells first = rows.getFirst();
    if (rows.stream().allMatch(row -> row.at(2).matches("FI|SW") && row.at(6).matches("FI|SW"))) {
      throw refusal(first, "this is a list of Omni-Path links");
    }
    if (startsWithHeading()) {
      throw refusal(
          first,
          "the headings "
              + first.values().stream()
                  .filter(cell -> !cell.isEmpty())
                  .limit(8)
                  .map(Words::quoted)
                  .collect(Collectors.joining(", "))
              + " do not say which column has the nodes and which their switches");
    }
    for (Cells row : rows) {
      if (row.values().size() > 3) {
        throw refusal(
            row, "the row has " + row.values().size() + " columns under no known heading");
      }
    }
    requireNot(0, SwitchTableRows.PORT, "numbers");
    requireNot(1, SwitchTableRows.PORT, "numbers or ports");
    requireNot(2, SwitchTableRows.PORT, "numbers or ports");
    requireNot(1, NODE_STATE, "states of nodes");
    requireNot(2, NODE_STATE, "states of nodes");
    requireNot(1, isPartition, "partitions");
    requireNot(2, isPartition, "partitions");
    requireNot(0, SWITCH_NAME, "switches");
    if (rows.size() > 2 && !allDiffer(0) && (allDiffer(1) || allDiffer(2))) {
      throw refusal(
          first, "column 1 has no heading, and repeats names as a column of switches does");
    }
    return SpreadsheetTable.inOrder(
        source,
        separator,
        List.of(SwitchTableRows.NODE, SwitchTableRows.SWITCH, SwitchTableRows.PARENT),
        first.line());
  }

  /**
   * A first row is a heading if it names no switch of the other rows, and either has a word such as
   * Host or lacks the digits that they have.
   */
  private boolean startsWithHeading() {
    Cells first = rows.getFirst();
    List<Cells> rest = rows.subList(1, rows.size());
    boolean sharesSwitch =
        rest.stream()
            .anyMatch(row -> row.at(1).equals(first.at(1)) || row.at(2).equals(first.at(1)));
    return !hasDigit(first.at(0))
        && !sharesSwitch
        && (first.values().stream().limit(2).anyMatch(HEADING_WORD.asMatchPredicate())
            || (!first.at(0).isEmpty()
                && !(isName(first.at(1)) && hasDigit(first.at(1)))
                && rest.stream().anyMatch(row -> hasDigit(row.at(0)) || hasDigit(row.at(1)))));
  }

  private void requireNot(int column, Pattern other, String what) {
    // p1 is a common name for a node or a switch too.
    requireNot(column, cell -> other.matcher(cell).matches() && !cell.matches("p\\d+"), what);
  }

  private void requireNot(int column, Predicate<String> other, String what) {
    List<Cells> filled =
        rows.stream().filter(row -> row.at(column).matches("(?s).*\\w.*")).toList();
    if (!filled.isEmpty() && filled.stream().map(row -> row.at(column)).allMatch(other)) {
      throw refusal(
          filled.getFirst(),
          "column %d has no heading, and seems to hold %s, such as %s"
              .formatted(column + 1, what, quoted(filled.getFirst().at(column))));
    }
  }

  /** Only the rows that have a node count. */
  private boolean allDiffer(int column) {
    List<String> cells =
        rows.stream()
            .filter(row -> isSplit(row) && !row.at(0).isEmpty())
            .map(row -> row.at(column))
            .toList();
    return cells.stream().distinct().count() == cells.size();
  }

  private Stream<Cells> rows(char parting) {
    return CsvRows.opening(source, parting).stream().filter(row -> !row.isComment());
  }

  private static boolean isSplit(Cells row) {
    return row.values().size() > 1;
  }

  private static boolean isName(String cell) {
    return NAMES.matcher(cell).matches();
  }

  private static boolean hasDigit(String cell) {
    return cell.chars().anyMatch(Character::isDigit);
  }

  private static InputException refusal(Cells row, String cause) {
    return new InputException(
        row.span(),
        cause
            + ". A table needs columns headed node (or host, server) and switch (or leaf), and may"
            + " have parent (or spine, uplink) and core. For a list of cables, say what its"
            + " headings mean: --column 'HEADING=a_device', and so for b_device, a_port and"
            + " b_port.");
  }
}
