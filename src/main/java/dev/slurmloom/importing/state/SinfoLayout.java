package dev.slurmloom.importing.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of a table that sinfo printed, and how to cut a row into them.
 *
 * @param separator a blank if the columns are set apart by blanks, or only by their widths
 */
record SinfoLayout(List<Column> columns, char separator) {
  private static final int LONGEST_HEADER = 4000;
  private static final int SHORTEST_HEADING = 4;
  private static final Pattern WORD = Pattern.compile("\\S++");
  private static final Pattern OTHER_HEADING = Pattern.compile("[A-Z][A-Z_]*+");

  /**
   * @param start where its heading starts, or -1 if it has none
   * @param narrow whether it has no room for its own heading
   */
  record Column(SinfoField field, int start, int end, boolean narrow) {
    static Column unheaded(SinfoField field) {
      return new Column(field, -1, -1, false);
    }
  }

  /**
   * @param filled whether the text takes all of a column of fixed width, so that more may be
   *     missing
   */
  record Cell(String text, int start, boolean filled) {}

  /** The layout that a line announces, if it is a header of sinfo's. */
  static Optional<SinfoLayout> ofHeader(String line) {
    if (line.length() > LONGEST_HEADER
        || line.chars().anyMatch(c -> Character.isLowerCase(c) || Character.isDigit(c))) {
      return Optional.empty();
    }
    List<Column> columns = new ArrayList<>();
    char separator = ' ';
    for (int at = 0; at < line.length(); ) {
      char c = line.charAt(at);
      if (c >= 'A' && c <= 'Z') {
        columns.add(headingAt(line, at));
        at = columns.getLast().end;
      } else {
        separator = separator == ' ' ? c : separator;
        at++;
      }
    }
    SinfoLayout layout = new SinfoLayout(columns, separator);
    return layout.has(SinfoField.NODES) || (layout.has(SinfoField.STATE) && columns.size() > 1)
        ? Optional.of(layout)
        : Optional.empty();
  }

  /** A narrow column cuts its heading, and leaves no blank before the next. */
  private static Column headingAt(String line, int at) {
    Column best = null;
    for (SinfoField field : SinfoField.values()) {
      for (String heading : field.headings()) {
        int length = 0;
        while (length < heading.length()
            && line.startsWith(heading.substring(length, length + 1), at + length)) {
          length++;
        }
        boolean whole = length == heading.length();
        if ((whole || length >= SHORTEST_HEADING)
            && (best == null || at + length > best.end || (at + length == best.end && whole))) {
          best = new Column(field, at, at + length, !whole);
        }
      }
    }
    if (best != null) {
      return best;
    }
    Matcher other = OTHER_HEADING.matcher(line).region(at, line.length());
    return new Column(SinfoField.OTHER, at, other.lookingAt() ? other.end() : at + 1, false);
  }

  boolean has(SinfoField field) {
    return indexOf(field) >= 0;
  }

  /** Whether its rows name nodes and say something of their state. */
  boolean tellsStates() {
    return has(SinfoField.NODES) && (has(SinfoField.STATE) || has(SinfoField.REASON));
  }

  int indexOf(SinfoField field) {
    return IntStream.range(0, columns.size())
        .filter(at -> columns.get(at).field == field)
        .findFirst()
        .orElse(-1);
  }

  /** The ways to read a row, the likeliest first. */
  List<List<Cell>> readings(String line) {
    List<List<Cell>> readings = new ArrayList<>();
    Optional<List<Cell>> split = fitted(line, cells(line, separator));
    int state = indexOf(SinfoField.STATE);
    boolean aligned =
        state < 0
            || split.filter(cells -> isUnder(cells.get(state), columns.get(state))).isPresent();
    split.filter(_ -> aligned).ifPresent(readings::add);
    if (separator == ' ' && columns.getFirst().start >= 0 && (split.isEmpty() || isPadded())) {
      readings.add(byWidth(line));
    }
    split.filter(_ -> !aligned).ifPresent(readings::add);
    return readings;
  }

  private static boolean isUnder(Cell cell, Column column) {
    return cell.start < column.end && cell.start + cell.text.length() > column.start;
  }

  private boolean isPadded() {
    return IntStream.range(1, columns.size())
        .anyMatch(at -> columns.get(at).start != columns.get(at - 1).end + 1);
  }

  /** A separator inside the brackets of a host list, or the parentheses of a GRES, is none. */
  static List<Cell> cells(String line, char separator) {
    if (separator == ' ') {
      return WORD.matcher(line)
          .results()
          .map(word -> new Cell(word.group(), word.start(), false))
          .toList();
    }
    List<Cell> cells = new ArrayList<>();
    boolean nests = separator == ',' || separator == ':';
    int start = 0;
    int depth = 0;
    for (int at = 0; at <= line.length(); at++) {
      char c = at < line.length() ? line.charAt(at) : separator;
      depth += nests && (c == '[' || c == '(') ? 1 : depth > 0 && (c == ']' || c == ')') ? -1 : 0;
      if (at == line.length() || (c == separator && depth == 0)) {
        cells.add(new Cell(line.substring(start, at).strip(), start, false));
        start = at + 1;
      }
    }
    return cells;
  }

  /** One cell for each column: what is too much belongs to the column that holds free text. */
  private Optional<List<Cell>> fitted(String line, List<Cell> found) {
    List<Cell> cells = new ArrayList<>(found);
    if (cells.size() > columns.size() && cells.getLast().text.isEmpty()) {
      cells.removeLast();
    }
    int optional = Math.max(indexOf(SinfoField.RESERVATION), indexOf(SinfoField.TEXT));
    if (cells.size() == columns.size() - 1 && optional >= 0 && separator == ' ') {
      cells.add(optional, new Cell("", 0, false));
    }
    int extra = cells.size() - columns.size();
    if (extra > 0) {
      int free = freeColumn();
      if (free < 0) {
        return Optional.empty();
      }
      List<Cell> parts = cells.subList(free, free + extra + 1);
      int start = parts.getFirst().start;
      int end =
          free + extra + 1 < cells.size() ? cells.get(free + extra + 1).start - 1 : line.length();
      parts.clear();
      cells.add(free, new Cell(line.substring(start, end).strip(), start, false));
    }
    return extra < 0
        ? Optional.empty()
        : Optional.of(
            IntStream.range(0, cells.size()).mapToObj(at -> measured(cells, at)).toList());
  }

  private int freeColumn() {
    return Stream.of(
            SinfoField.REASON,
            SinfoField.TEXT,
            separator == ',' ? SinfoField.NODES : SinfoField.PARTITION)
        .mapToInt(this::indexOf)
        .filter(at -> at >= 0)
        .findFirst()
        .orElse(-1);
  }

  private Cell measured(List<Cell> cells, int at) {
    Cell cell = cells.get(at);
    Column column = columns.get(at);
    int end = cell.start + cell.text.length();
    boolean filled =
        cell.start == column.start
            && (column.narrow
                ? end == column.end
                : column.field == SinfoField.NODES
                    && at + 1 < columns.size()
                    && end > column.end
                    && end + 1 == columns.get(at + 1).start);
    return new Cell(cell.text, cell.start, filled);
  }

  private List<Cell> byWidth(String line) {
    List<Cell> cells = new ArrayList<>();
    for (int at = 0; at < columns.size(); at++) {
      int start = Math.min(columns.get(at).start, line.length());
      int next = at + 1 < columns.size() ? columns.get(at + 1).start : Integer.MAX_VALUE;
      String text = line.substring(start, Math.min(next, line.length())).strip();
      boolean narrow = columns.get(at).narrow && start + text.length() == columns.get(at).end;
      cells.add(new Cell(text, start, narrow || start + text.length() == next));
    }
    return cells;
  }
}
