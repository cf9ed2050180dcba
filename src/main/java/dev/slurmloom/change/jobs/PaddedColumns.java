package dev.slurmloom.change.jobs;

import dev.slurmloom.text.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * squeue's own formats, -O, and -o with widths. A value starts or ends where its heading does, and
 * is cut without a mark; so one that may fill its column may be cut.
 */
final class PaddedColumns implements JobColumns {
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final Pattern WORD_OR_REASON = Pattern.compile("\\(.*\\)(?!\\S)|\\S+");

  /** What -O gives a column unless told otherwise. */
  private static final int USUAL_WIDTH = 20;

  private record Heading(@Nullable JobField field, int start, int end) {}

  private record Cell(String value, boolean mayBeCut) {}

  private final List<Heading> headings;
  private final int width;
  private final SeparatedColumns unaligned;

  PaddedColumns(String header) {
    this.headings =
        WORD.matcher(header)
            .results()
            .map(
                word ->
                    new Heading(
                        JobField.headed(word.group()).orElse(null), word.start(), word.end()))
            .toList();
    this.width = header.length();
    this.unaligned = new SeparatedColumns(header.strip().replaceAll(" +", " "), " ");
  }

  @Override
  public void fill(JobRow row, String line) {
    // Widths count bytes.
    String raw = Bytes.encode(line);
    List<String> words = WORD_OR_REASON.matcher(line).results().map(MatchResult::group).toList();
    List<Cell> cells = aligned(raw, words.size() < headings.size());
    if (cells != null) {
      for (int i = 0; i < cells.size(); i++) {
        JobField field = headings.get(i).field;
        if (field != null) {
          row.put(field, Bytes.decode(cells.get(i).value), cells.get(i).mayBeCut);
        }
      }
      return;
    }
    JobRow loose = new JobRow(row.isQueued());
    unaligned.fill(loose, String.join(" ", words));
    for (Heading heading : headings) {
      JobField field = heading.field;
      if (field != null) {
        // With a cell missing, no word but the first can be placed.
        boolean placed = words.size() >= headings.size() || heading.equals(headings.getFirst());
        String value = placed ? loose.text(field) : "";
        boolean full = value.length() >= heading.end - heading.start;
        row.put(field, value, !placed || full || loose.mayBeCut(field));
      }
    }
  }

  /** Null if some value that matters is not under its heading. */
  private @Nullable List<Cell> aligned(String line, boolean mayRunTogether) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < headings.size(); i++) {
      JobField field = headings.get(i).field;
      Cell cell = field == null ? new Cell("", false) : cell(line, i, mayRunTogether);
      if (cell == null || (field != null && !cell.mayBeCut && !field.admits(cell.value))) {
        return null;
      }
      cells.add(cell);
    }
    return cells;
  }

  private @Nullable Cell cell(String line, int column, boolean mayRunTogether) {
    Heading heading = headings.get(column);
    int before = column == 0 ? -1 : headings.get(column - 1).end;
    boolean last = column == headings.size() - 1;
    int next = last ? Integer.MAX_VALUE : headings.get(column + 1).start;
    boolean fromLeft = headings.getFirst().start == 0;
    if (filled(line, heading.start)
        && (!filled(line, heading.start - 1)
            || (fromLeft && (mayRunTogether || isUsual(column - 1))))) {
      int end = heading.start;
      while (filled(line, end) && (end < next || !fromLeft)) {
        end++;
      }
      if (end > next || (end == next && filled(line, end) && !mayRunTogether && !isUsual(column))) {
        return null;
      }
      int room =
          last ? (width > heading.end ? width : heading.end) : isUsual(column) ? next : heading.end;
      boolean open = last && width == heading.end && end != heading.end;
      return new Cell(line.substring(heading.start, end), end >= room && !open);
    }
    if (filled(line, heading.end - 1) && !filled(line, heading.end)) {
      int start = line.lastIndexOf(' ', heading.end - 1) + 1;
      // Only a neighbour that is aligned to the right, too, shows where the column starts.
      boolean bounded = column == 0 || (filled(line, before - 1) && !filled(line, before));
      boolean full = start <= heading.start && (!bounded || start <= before + 1);
      return start <= before ? null : new Cell(line.substring(start, heading.end), full);
    }
    for (int at = heading.start; at < heading.end; at++) {
      if (filled(line, at)) {
        return null;
      }
    }
    // The line may have lost its end.
    return new Cell("", line.length() < heading.start);
  }

  private boolean isUsual(int column) {
    return column >= 0
        && column + 1 < headings.size()
        && headings.get(column).start % USUAL_WIDTH == 0
        && headings.get(column + 1).start - headings.get(column).start == USUAL_WIDTH;
  }

  private static boolean filled(String line, int at) {
    return at >= 0 && at < line.length() && line.charAt(at) != ' ';
  }
}
