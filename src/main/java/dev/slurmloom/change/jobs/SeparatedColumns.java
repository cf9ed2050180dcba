package dev.slurmloom.change.jobs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * sacct -P, and squeue -o with a separator. Nothing is quoted, so a line may have too many cells.
 * Every way to join them again is tried, and only what all ways agree on is believed.
 */
final class SeparatedColumns implements JobColumns {
  private static final Pattern HEADING = Pattern.compile("S:C:T|[\\w()\"]++");
  private static final Pattern FREE_TEXT =
      Pattern.compile(
          "(?i).*(NAME|COMMENT|DIR|COMMAND|LINE|EXTRA|REASON|STD(IN|OUT|ERR)|WCKEY|CONTAINER)");

  /** Of other columns that may hold a comma, a colon or a blank. */
  private static final Pattern LIST_OR_TIME =
      Pattern.compile(
          "(?i).*(TRES.*|DEPENDENCY|LICENSES|NODES|TASK_ID|FLAGS|TIME.*|ELAPSED|START|SUBMIT|ELIGIBLE|CODE)");

  private static final int MOST_JOINS = 2_000;

  private final String separator;
  private final List<String> headings;
  private final @Nullable JobField[] fields;
  private final boolean[] freeText;
  private final boolean padded;

  /** How many of a cell's blanks may belong to the separator. */
  private final int blanks;

  SeparatedColumns(String header, String separator) {
    this.separator = separator;
    this.headings = split(header);
    this.fields = new JobField[headings.size()];
    this.freeText = new boolean[headings.size()];
    for (int i = 0; i < fields.length; i++) {
      String heading = bare(headings.get(i));
      fields[i] = JobField.headed(heading).orElse(null);
      freeText[i] =
          FREE_TEXT.matcher(heading).matches()
              || (!separator.contains("|") && LIST_OR_TIME.matcher(heading).matches());
    }
    this.padded = headings.stream().anyMatch(heading -> !heading.equals(heading.strip()));
    this.blanks =
        (header.contains(" " + separator) ? 1 : 0) + (header.contains(separator + " ") ? 1 : 0);
  }

  /** What mostly stands between the headings; empty if that is padding. */
  static Optional<String> separatorOf(String header) {
    Map<String, Long> gaps =
        Arrays.stream(HEADING.split(header))
            .map(gap -> gap.replace(" ", ""))
            .filter(gap -> !gap.isEmpty())
            .collect(Collectors.groupingBy(gap -> gap, TreeMap::new, Collectors.counting()));
    return gaps.entrySet().stream()
        .max(Comparator.comparingLong(Map.Entry::getValue))
        .map(Map.Entry::getKey)
        .or(
            () ->
                header.startsWith(" ") || header.contains("  ")
                    ? Optional.empty()
                    : Optional.of(" "));
  }

  @Override
  public void fill(JobRow row, String line) {
    List<String> cells = split(line);
    if (cells.size() > fields.length) {
      fillFromTooMany(row, cells);
      return;
    }
    boolean cutShort = cells.size() < fields.length;
    for (int i = 0; i < fields.length; i++) {
      put(row, i, i < cells.size() ? cells.get(i) : "", cutShort && i >= cells.size() - 1);
    }
  }

  private void put(JobRow row, int column, String cell, boolean doubtful) {
    JobField field = fields[column];
    if (field != null) {
      String value = bare(cell);
      int width = headings.get(column).length();
      boolean full = cell.length() == width && value.length() >= width - blanks;
      // Without padding only a cut heading, such as PARTIT, shows that a column has a width.
      boolean bounded = padded || (field == JobField.PARTITION && width < "PARTITION".length());
      row.put(field, value, doubtful || (full && bounded));
    }
  }

  private void fillFromTooMany(JobRow row, List<String> cells) {
    Joins joins = new Joins(cells);
    joins.from(0, 0);
    boolean known = joins.found && joins.tries <= MOST_JOINS;
    for (int i = 0; i < fields.length; i++) {
      String cell = known ? joins.agreed[i] : i == 0 ? cells.getFirst() : null;
      put(row, i, cell == null ? "" : cell, cell == null || !known);
    }
  }

  /** The ways to join a line's cells into one for each column. */
  private final class Joins {
    private final List<String> cells;
    private final String[] joined = new String[fields.length];
    private final @Nullable String[] agreed = new String[fields.length];
    private boolean found;
    private int tries;

    Joins(List<String> cells) {
      this.cells = cells;
    }

    void from(int column, int cell) {
      if (column == fields.length) {
        for (int i = 0; i < column; i++) {
          agreed[i] = !found || joined[i].equals(agreed[i]) ? joined[i] : null;
        }
        found = true;
        return;
      }
      JobField field = fields[column];
      int spare = cells.size() - cell - (fields.length - column);
      int most = field != null || freeText[column] ? spare : 0;
      int least = column == fields.length - 1 ? spare : 0;
      for (int extra = least; extra <= most && ++tries <= MOST_JOINS; extra++) {
        joined[column] = String.join(separator, cells.subList(cell, cell + extra + 1));
        if (field == null
            || field.admits(separator.equals(" ") ? joined[column] : bare(joined[column]))) {
          from(column + 1, cell + extra + 1);
        }
      }
    }
  }

  private List<String> split(String line) {
    List<String> cells = new ArrayList<>(32);
    int start = 0;
    for (int at = next(line, 0); at >= 0; at = next(line, start)) {
      cells.add(line.substring(start, at));
      start = at + separator.length();
    }
    cells.add(line.substring(start));
    return cells;
  }

  private int next(String line, int from) {
    return separator.length() == 1
        ? line.indexOf(separator.charAt(0), from)
        : line.indexOf(separator, from);
  }

  /** Without padding, and without the quotes that a spreadsheet adds. */
  private static String bare(String cell) {
    String text = cell.strip();
    return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
        ? text.substring(1, text.length() - 1)
        : text;
  }
}
