package dev.slurmloom.edit.cables;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.network.FabricTable;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Changes rows of one of a design's tables. Other rows, the separator and the columns that are not
 * known keep their bytes.
 */
final class TableSplicer {
  private final FabricTable<?> table;
  private final List<Column> columns;
  private final SourceText source;
  private final Patch patch;

  /** By heading row, the columns that are added to it. */
  private final Map<Integer, List<Column>> added = new TreeMap<>();

  private final List<List<String>> appended = new ArrayList<>();

  TableSplicer(Design design, FileRole role, FabricTable<?> table, List<Column> columns) {
    this.table = table;
    this.columns = columns;
    this.source = design.file(role).orElseThrow().source();
    this.patch = new Patch(design);
    if (!table.isWhole()) {
      throw new EditRefused(table.faults().getLast().mendFirst());
    }
    if (source.raw().lastIndexOf('\0', 4096) >= 0 || source.hasLoneReturn()) {
      throw new EditRefused(
          source + " is in UTF-16, or has the line ends of old Macs. Save it as CSV UTF-8 first.");
    }
  }

  void remove(int line) {
    int end = cellsOf(line).getLast().end();
    patch.delete(source.span(source.lineStart(line), source.lineStart(source.lineAt(end) + 1)));
  }

  /** Rewrites the cells that differ. Both lists are in the order of the columns. */
  void change(int line, List<String> before, List<String> after) {
    List<Span> spans = cellsOf(line);
    int heading = Objects.requireNonNull(table.headings().floorKey(line));
    List<String> beyond = new ArrayList<>();
    for (int at = 0; at < columns.size(); at++) {
      if (!before.get(at).equals(after.get(at))) {
        int place = placeOf(columns.get(at), heading);
        if (place < spans.size()) {
          patch.replace(spans.get(place), CsvText.cell(after.get(at), table.separator()));
        } else {
          put(beyond, place - spans.size(), after.get(at));
        }
      }
    }
    if (!beyond.isEmpty()) {
      patch.insert(
          source,
          spans.getLast().end(),
          table.separator() + CsvText.row(beyond, table.separator()));
    }
  }

  void append(List<String> cells) {
    Map.Entry<Integer, FabricTable.Heading> heading = table.headings().lastEntry();
    List<String> row = new ArrayList<>(Collections.nCopies(heading.getValue().width(), ""));
    for (int at = 0; at < columns.size(); at++) {
      if (!cells.get(at).isEmpty()) {
        put(row, placeOf(columns.get(at), heading.getKey()), cells.get(at));
      }
    }
    appended.add(row);
  }

  Design apply() {
    added.forEach(
        (line, more) ->
            more.forEach(
                column ->
                    patch.insert(
                        source, cellsOf(line).getLast().end(), table.separator() + column.name())));
    Design changed = patch.apply();
    DesignFile file = changed.file(source.path()).orElseThrow();
    if (appended.isEmpty()) {
      return changed;
    }
    Patch.requireWritable(file);
    // A later row may have brought a further column.
    int width = appended.stream().mapToInt(List::size).max().orElseThrow();
    StringBuilder rows = new StringBuilder();
    for (List<String> row : appended) {
      row.addAll(Collections.nCopies(width - row.size(), ""));
      rows.append(CsvText.row(row, table.separator())).append(source.newline());
    }
    String raw = file.source().raw();
    return changed.with(
        file.withRaw(
            raw + (raw.endsWith("\n") ? "" : source.newline()) + Bytes.encode(rows.toString())));
  }

  private static void put(List<String> row, int place, String cell) {
    while (row.size() <= place) {
      row.add("");
    }
    row.set(place, cell);
  }

  private int placeOf(Column column, int headingLine) {
    List<Integer> places =
        Objects.requireNonNull(table.headings().get(headingLine)).places().get(column);
    if (places != null) {
      return places.getFirst();
    }
    List<Column> more = added.computeIfAbsent(headingLine, _ -> new ArrayList<>());
    if (!more.contains(column)) {
      more.add(column);
    }
    return cellsOf(headingLine).size() + more.indexOf(column);
  }

  /** The bytes of each cell of the row that starts on a line. A quoted cell may hold line ends. */
  private List<Span> cellsOf(int line) {
    String raw = source.raw();
    List<Span> cells = new ArrayList<>();
    int start = source.lineStart(line);
    boolean quoted = false;
    int at = start;
    for (; at < raw.length(); at++) {
      char c = raw.charAt(at);
      if (c == '"' && raw.charAt(start) == '"') {
        quoted = !quoted;
      } else if (!quoted && (c == '\n' || c == '\r')) {
        break;
      } else if (!quoted && c == table.separator()) {
        cells.add(source.span(start, at));
        start = at + 1;
      }
    }
    cells.add(source.span(start, at));
    return cells;
  }
}
