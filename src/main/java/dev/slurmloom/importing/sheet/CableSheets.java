package dev.slurmloom.importing.sheet;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.syntax.CsvRows;
import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.Listing;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads point-to-point lists: a row for each cable, under headings for its two ends. */
public final class CableSheets {

  private record Layout(char separator, Cells heading, Map<Column, List<Integer>> places) {}

  private CableSheets() {}

  /**
   * Whether a table lists cables. One of node and switch does so only if it has both their ports.
   *
   * @param given what the user says that some headings mean
   */
  public static boolean isOne(SourceText source, Map<String, String> given) {
    return layout(source, given)
        .filter(
            layout ->
                IntStream.of(0, 1)
                        .allMatch(end -> layout.places.containsKey(CableField.PORT.column(end)))
                    || !given.isEmpty()
                    || (!SwitchTableRows.isHeaded(source) && !namesTwoThings(layout)))
        .isPresent();
  }

  /** Name and Device are as likely to be two facts about one thing. */
  private static boolean namesTwoThings(Layout layout) {
    return IntStream.of(0, 1)
            .mapToObj(
                end -> Objects.requireNonNull(layout.places.get(CableField.DEVICE.column(end))))
            .map(places -> CableHeadings.folded(layout.heading.at(places.getFirst())))
            .filter(words -> CableField.headed(words).isPresent())
            .distinct()
            .count()
        == 2;
  }

  /**
   * Of a table's heading row, or of the row that is most like one, those that mean nothing or are
   * in doubt.
   */
  public static List<String> unknownHeadings(SourceText source) {
    CableHeadings headings = new CableHeadings(Map.of());
    Optional<Cells> heading = layout(source, Map.of()).map(Layout::heading);
    heading.ifPresent(headings::places);
    return heading
        .or(
            () ->
                CsvRows.SEPARATORS.stream()
                    .flatMap(separator -> CsvRows.opening(source, separator).stream().limit(20))
                    .max(Comparator.comparingLong(CableSheets::wordsIn))
                    .filter(row -> wordsIn(row) > 1))
        .stream()
        .flatMap(row -> row.values().stream())
        .filter(cell -> !CableHeadings.folded(cell).isEmpty() && headings.isOpen(cell))
        .distinct()
        .limit(40)
        .toList();
  }

  /** What to add to the refusal of a table that is not understood as a list of cables. */
  public static String headingsNeeded(SourceText source) {
    List<String> unknown = unknownHeadings(source).stream().map(Words::quoted).toList();
    return (unknown.isEmpty() ? "" : ". These headings are not understood: " + Words.some(unknown))
        + ". Say which columns have the two ends: --column 'HEADING=a_device', and so for b_device,"
        + " a_port and b_port.";
  }

  private static long wordsIn(Cells row) {
    return row.values().stream().filter(cell -> cell.matches("\\D+(?: \\d)?")).count();
  }

  /** Of two heading rows the lower counts. */
  private static Optional<Layout> layout(SourceText source, Map<String, String> given) {
    for (char separator : CsvRows.SEPARATORS) {
      CableHeadings headings = new CableHeadings(given);
      Layout layout = null;
      for (Cells row : CsvRows.opening(source, separator)) {
        Map<Column, List<Integer>> places = headings.places(row);
        if (!places.isEmpty()) {
          layout = new Layout(separator, row, places);
        } else if (layout != null) {
          break;
        }
      }
      if (layout != null) {
        return Optional.of(layout);
      }
    }
    return Optional.empty();
  }

  /** Refuses a list of too many cables by its first rows and its length, before any slower look. */
  public static void requireWithinLimit(SourceText file) {
    String raw = file.raw();
    if (raw.length() > 4 * Limits.CABLES && file.lineAt(raw.length()) > Limits.CABLES) {
      SourceText opening = Listing.skim(new SourceText(file.path(), raw.substring(0, 1 << 16)));
      layout(opening, Map.of()).ifPresent(layout -> requireWithinLimit(file, layout, 0));
    }
  }

  private static void requireWithinLimit(SourceText source, Layout layout, int earlier) {
    long rows =
        source
            .raw()
            .lines()
            .skip(layout.heading.line())
            .filter(line -> line.chars().anyMatch(Character::isLetterOrDigit))
            .count();
    if (earlier + rows > Limits.CABLES) {
      throw new LimitException(source.span(0, 0), "the list", Limits.CABLES, "cables");
    }
  }

  /** Takes files for which {@link #isOne} holds. */
  public static void read(List<SourceText> sources, FoundCables found) {
    List<CableRow> rows = new ArrayList<>();
    sources.forEach(source -> read(source, found, rows));
    new ListedDevices(rows, found).addCables();
  }

  private static void read(SourceText source, FoundCables found, List<CableRow> rows) {
    Map<String, String> given = found.options().cables().columns();
    Layout layout = layout(source, given).orElseThrow();
    requireWithinLimit(source, layout, rows.size());
    CableHeadings headings = new CableHeadings(given);
    Map<Column, String> spelled = new HashMap<>();
    SpreadsheetTable.placed(source, layout.separator, headings::places)
        .read(
            row -> CableRow.of(row, spelled, found).ifPresent(rows::add),
            (heading, places) -> {
              if (!headings.doubt().isEmpty()) {
                throw new InputException(heading.span(), headings.doubt());
              }
              spelled.clear();
              places.forEach(
                  (column, at) ->
                      spelled.put(column, CableHeadings.folded(heading.at(at.getFirst()))));
            })
        .forEach(
            notice ->
                found.note(
                    notice.matches("(?s).*: columns that are not used: .*\".*")
                        ? notice + " To use one, say what it is: --column 'HEADING=a_port'."
                        : notice));
  }
}
