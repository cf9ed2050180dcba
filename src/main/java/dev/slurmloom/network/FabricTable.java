package dev.slurmloom.network;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.syntax.SpreadsheetTable.Row;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One of a design's two tables, as read. A row that cannot be read is a fault, and is left as it
 * is.
 *
 * @param headings by the line of each heading row, where its columns are
 * @param isWhole false if the reading stopped early, so that any number of rows may be missing
 */
public record FabricTable<T>(
    List<T> rows,
    List<Fault> faults,
    char separator,
    NavigableMap<Integer, Heading> headings,
    boolean isWhole) {
  /** Why a row, or the whole table, cannot be read. */
  public record Fault(Span span, String cause) {
    /** As the reason why something else cannot be done. */
    public String mendFirst() {
      return "Mend " + span + " first: " + cause + ".";
    }
  }

  /** The place of each known column, from 0, among all that the heading row has. */
  public record Heading(Map<Column, List<Integer>> places, int width) {}

  /** Where a row of one of a design's tables starts; empty for line 0. */
  public static Optional<Span> row(Design design, FileRole table, int line) {
    return design.file(table).filter(_ -> line > 0).map(file -> startOf(file.source(), line));
  }

  private static Span startOf(SourceText source, int line) {
    return source.span(source.lineStart(line), source.lineStart(line));
  }

  static <T> FabricTable<T> empty() {
    return new FabricTable<>(List.of(), List.of(), ',', new TreeMap<>(), true);
  }

  static <T> FabricTable<T> read(
      SourceText source, List<Column> columns, String noun, Function<Row, T> reader) {
    List<T> rows = new ArrayList<>();
    List<Fault> faults = new ArrayList<>();
    NavigableMap<Integer, Heading> headings = new TreeMap<>();

    if (source.raw().substring(source.contentStart()).isBlank()) {
      return empty();
    }
    if (source.lineAt(source.raw().length()) > Limits.CABLES + 1000) {
      throw new LimitException(startOf(source, 1), "the table", Limits.CABLES, noun);
    }
    try {
      SpreadsheetTable table =
          SpreadsheetTable.headed(Listing.read(source), columns)
              .orElseThrow(() -> new InputException(startOf(source, 1), noHeading(columns)));
      table.read(
          row -> {
            try {
              rows.add(reader.apply(row));
            } catch (CableCells.BadCell e) {
              faults.add(
                  new Fault(startOf(source, row.cells().line()), String.valueOf(e.getMessage())));
            }
          },
          (heading, places) ->
              headings.put(heading.line(), new Heading(places, heading.values().size())));
      if (rows.size() > Limits.CABLES) {
        throw new LimitException(startOf(source, 1), "the table", Limits.CABLES, noun);
      }
      return new FabricTable<>(
          List.copyOf(rows), List.copyOf(faults), table.separator(), headings, true);
    } catch (LimitException e) {
      throw e;
    } catch (InputException e) {
      faults.add(new Fault(startOf(source, Math.max(1, e.line())), e.reason()));
      return new FabricTable<>(List.copyOf(rows), List.copyOf(faults), ',', headings, false);
    }
  }

  /** A cell as it was before it was made safe for spreadsheets. */
  static String text(Row row, Column column) {
    return CsvText.text(row.cell(column));
  }

  private static String noHeading(List<Column> columns) {
    return columns.stream()
        .filter(Column::required)
        .map(Column::name)
        .collect(Collectors.joining(" and ", "no heading row names the columns ", ""));
  }
}
