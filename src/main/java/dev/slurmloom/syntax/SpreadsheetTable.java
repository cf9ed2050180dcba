package dev.slurmloom.syntax;

import static dev.slurmloom.syntax.EmptyCells.isNothing;

import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table with named columns, as a spreadsheet saves it. The caller says which columns it
 * understands. Titles, other columns and rows that are left out come back as notices.
 */
public final class SpreadsheetTable {

  private static final Pattern FAILED_FORMULA = Pattern.compile("#[A-Z/0]++[!?]");
  private static final Pattern NUMBERED = Pattern.compile("#\\d++");
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");

  /**
   * A column that the caller understands.
   *
   * @param headings matches its headings in lower case, with all but letters and digits left out.
   *     Headings that differ only in a number, as Spine 1 and Spine 2, are one column.
   */
  public record Column(String name, Pattern headings, boolean required) {
    public static Column required(String name, String headings) {
      return new Column(name, Pattern.compile(headings), true);
    }

    public static Column optional(String name, String headings) {
      return new Column(name, Pattern.compile(headings), false);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }

    public boolean isHeaded(String cell) {
      return cell.length() < 80 && headings.matcher(TableHeadings.folded(cell)).matches();
    }
  }

  /** A row of data. */
  public record Row(Cells cells, Cells heading, Map<Column, List<Integer>> places) {
    /** Empty also where it says that there is nothing, as {@code -} and {@code N/A} do. */
    public String cell(Column column) {
      for (int place : places.getOrDefault(column, List.of())) {
        if (!isNothing(cells.at(place))) {
          return cells.at(place);
        }
      }
      return "";
    }

    /** The cells that hold anything, of a column that may be there several times. */
    public List<String> all(Column column) {
      return places.getOrDefault(column, List.of()).stream()
          .map(cells::at)
          .filter(cell -> !isNothing(cell))
          .toList();
    }

    /** As the file spells it; empty if the table has no such column. */
    public Optional<String> headingOf(Column column) {
      return places.getOrDefault(column, List.of()).stream().findFirst().map(heading::at);
    }

    public Span span() {
      return cells.span();
    }
  }

  private final SourceText source;
  private final char separator;
  private final int firstLine;

  /** Gives the places of the columns for a heading row, and none for any other. */
  private final Function<Cells, Map<Column, List<Integer>>> placing;

  /** The heading that a table without one is taken to have. */
  private final @Nullable Row assumed;

  /** Whether other tables may stand beside it, so that a cell under no heading is no mistake. */
  private final boolean sharesRows;

  private SpreadsheetTable(
      SourceText source,
      char separator,
      int firstLine,
      Function<Cells, Map<Column, List<Integer>>> placing,
      @Nullable Row assumed,
      boolean sharesRows) {
    this.source = source;
    this.separator = separator;
    this.firstLine = firstLine;
    this.placing = placing;
    this.assumed = assumed;
    this.sharesRows = sharesRows;
  }

  /** Takes a {@link Listing}'s text. Empty if no early row has every required heading. */
  public static Optional<SpreadsheetTable> headed(SourceText source, List<Column> columns) {
    TableHeadings headings = new TableHeadings(columns);
    for (char separator : CsvRows.SEPARATORS) {
      for (Cells row : CsvRows.opening(source, separator)) {
        if (headings.isHeading(row)) {
          return Optional.of(
              new SpreadsheetTable(
                  source, separator, row.line(), headings::placesIfHeading, null, false));
        }
      }
    }
    return Optional.empty();
  }

  /** A table with no heading, whose data starts at a line and has the columns in their order. */
  public static SpreadsheetTable inOrder(
      SourceText source, char separator, List<Column> columns, int line) {
    Cells heading = new Cells(columns.stream().map(Column::name).toList(), source, line);
    TableHeadings headings = new TableHeadings(columns);
    return new SpreadsheetTable(
        source,
        separator,
        line,
        headings::placesIfHeading,
        new Row(heading, heading, headings.places(heading)),
        false);
  }

  /**
   * A table whose headings depend on each other, as when both ends of a cable have a Port. Other
   * tables may stand beside it.
   *
   * @param placing gets each row in turn, and gives the places of the columns if it is a heading
   */
  public static SpreadsheetTable placed(
      SourceText source, char separator, Function<Cells, Map<Column, List<Integer>>> placing) {
    return new SpreadsheetTable(source, separator, 0, placing, null, true);
  }

  /**
   * Hands over each row of data, and returns sentences on what was not used.
   *
   * @throws InputException if a heading is ambiguous, or a row does not fit the headings
   */
  public List<String> read(Consumer<Row> action) {
    return read(action, (_, _) -> {});
  }

  public char separator() {
    return separator;
  }

  /** Also hands over each heading row, with the places of its columns. */
  public List<String> read(
      Consumer<Row> action, BiConsumer<Cells, Map<Column, List<Integer>>> onHeading) {
    Reading reading = new Reading(action, onHeading);
    CsvRows.of(source, separator).forEach(reading::take);
    List<String> notices = new ArrayList<>();
    if (!reading.unused.isEmpty()) {
      notices.add(source + ": columns that are not used: " + Words.some(reading.unused) + ".");
    }
    if (!reading.leftOut.isEmpty()) {
      notices.add(
          source
              + ": lines that are taken for a title, a total or a comment: "
              + Words.some(reading.leftOut)
              + ".");
    }
    return notices;
  }

  /** One pass over the rows. A heading may come again, with its columns in another order. */
  private final class Reading {
    private final Consumer<Row> action;
    private final BiConsumer<Cells, Map<Column, List<Integer>>> onHeading;
    private final Set<String> unused = new LinkedHashSet<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final List<Cells> titles = new ArrayList<>();
    private @Nullable Cells heading = assumed == null ? null : assumed.heading;
    private Map<Column, List<Integer>> places = assumed == null ? Map.of() : assumed.places;
    private Set<Integer> used = usedIn(places);

    Reading(Consumer<Row> action, BiConsumer<Cells, Map<Column, List<Integer>>> onHeading) {
      this.onHeading = onHeading;
      this.action = action;
    }

    void take(Cells row) {
      Map<Column, List<Integer>> headed = placing.apply(row);
      if (!headed.isEmpty()) {
        heading = row;
        places = headed;
        used = usedIn(places);
        onHeading.accept(row, places);
        titles.forEach(this::requireTitle);
        titles.clear();
      } else if (heading == null || row.line() < firstLine) {
        if (!row.isComment()) {
          titles.add(row);
          leaveOut(row);
        }
      } else if (isComment(row, heading) || TOTAL.matcher(row.at(0)).matches()) {
        if (row.values().size() > 1) {
          leaveOut(row);
        }
      } else if (!row.values().stream().allMatch(EmptyCells::isNothing)) {
        check(row, heading);
        action.accept(new Row(row, heading, places));
      }
    }

    private void leaveOut(Cells row) {
      leftOut.add(Integer.toString(row.line()));
    }

    /** Refuses data above the heading row, which sorting a sheet can put there. */
    private void requireTitle(Cells row) {
      List<String> needed =
          places.entrySet().stream()
              .filter(entry -> entry.getKey().required())
              .map(entry -> row.at(entry.getValue().getFirst()))
              .toList();
      if (needed.stream().allMatch(cell -> cell.matches("[\\w.\\[\\],-]+"))
          && needed.getFirst().matches(".*\\d.*")) {
        throw new InputException(
            row.span(), "this looks like data, but the heading row is below it; move that up");
      }
    }

    private void check(Cells row, Cells over) {
      for (int at = 0; at < row.values().size(); at++) {
        String cell = row.at(at);
        if (used.contains(at)) {
          if (cell.startsWith("#") && FAILED_FORMULA.matcher(cell).matches()) {
            throw new InputException(row.span(), cell + " is a formula that failed");
          }
        } else if (!sharesRows && at >= over.values().size() && !isNothing(cell)) {
          throw new InputException(
              row.span(),
              "column %d has no heading, but holds %s. Give it one, or put a list in quotes."
                  .formatted(at + 1, Words.quoted(cell)));
        } else if (!isNothing(cell)) {
          unused.add(over.at(at).isEmpty() ? "column " + (at + 1) : Words.quoted(over.at(at)));
        }
      }
    }
  }

  private static Set<Integer> usedIn(Map<Column, List<Integer>> places) {
    return places.values().stream().flatMap(List::stream).collect(Collectors.toSet());
  }

  private static boolean isComment(Cells row, Cells heading) {
    return row.isComment()
        && !FAILED_FORMULA.matcher(row.at(0)).matches()
        && !(NUMBERED.matcher(row.at(0)).matches() && heading.at(0).contains("#"));
  }

  /** What a row would give for a cell that holds this text on one line. */
  public static String asRead(String text) {
    String cell = Normalizer.normalize(text, Normalizer.Form.NFKC);
    cell =
        (cell.chars().anyMatch(Character::isISOControl) ? cell.replaceAll("\\p{Cc}+", " ") : cell)
            .strip();
    return isNothing(cell) ? "" : cell;
  }
}
