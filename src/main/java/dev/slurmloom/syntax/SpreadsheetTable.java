package dev.slurmloom.syntax;

import dev.slurmloom.syntax.CsvRows.Cells;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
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
  private static final Pattern NOTHING =
      Pattern.compile(
          "(?i):?[-–—?]++:?|[(<]?(#?n/[ac]|n\\.?a\\.?|n\\.c\\.?|none|null|nil|nan|tb[acd]|unknown"
              + "|empty|blank|unused|(un|dis)connected|no (parent|uplink|spine|switch)"
              + "|not (applicable|available|cabled|connected|set|used))[)>]?");

  /** Spares most cells the pattern, which would take half the time of reading a long table. */
  private static final String STARTS_OF_NOTHING = ":-–—?(<#bdentuBDENTU";

  private static final Pattern FAILED_FORMULA = Pattern.compile("#[A-Z/0]++[!?]");
  private static final Pattern NUMBERED = Pattern.compile("#\\d++");
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub)?totals?:?|sum:?");
  private static final int LISTED = 20;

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
      return cell.length() < 80 && headings.matcher(folded(cell)).matches();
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
  private final List<Column> columns;
  private final @Nullable Cells assumed;
  private final int firstLine;
  private final @Nullable Function<Cells, Map<Column, List<Integer>>> placing;

  private SpreadsheetTable(
      SourceText source,
      char separator,
      List<Column> columns,
      @Nullable Cells assumed,
      int firstLine,
      @Nullable Function<Cells, Map<Column, List<Integer>>> placing) {
    this.placing = placing;
    this.source = source;
    this.separator = separator;
    this.columns = columns;
    this.assumed = assumed;
    this.firstLine = firstLine;
  }

  /** Takes a {@link Listing}'s text. Empty if no early row has every required heading. */
  public static Optional<SpreadsheetTable> headed(SourceText source, List<Column> columns) {
    for (char separator : ",;\t|".toCharArray()) {
      for (Cells row : CsvRows.opening(source, separator)) {
        if (isHeading(row, columns)) {
          return Optional.of(
              new SpreadsheetTable(source, separator, columns, null, row.line(), null));
        }
      }
    }
    return Optional.empty();
  }

  /** A table with no heading, whose data starts at a line and has the columns in their order. */
  public static SpreadsheetTable inOrder(
      SourceText source, char separator, List<Column> columns, int line) {
    Cells heading = new Cells(columns.stream().map(Column::name).toList(), source, line);
    return new SpreadsheetTable(source, separator, columns, heading, line, null);
  }

  /**
   * A table whose headings depend on each other, as when both ends of a cable have a Port. Other
   * tables may stand beside it.
   *
   * @param placing gets each row in turn, and gives the places of the columns if it is a heading
   */
  public static SpreadsheetTable placed(
      SourceText source, char separator, Function<Cells, Map<Column, List<Integer>>> placing) {
    return new SpreadsheetTable(source, separator, List.of(), null, 0, placing);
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
      notices.add(source + ": columns that are not used: " + some(reading.unused) + ".");
    }
    if (!reading.leftOut.isEmpty()) {
      notices.add(
          source
              + ": lines that are taken for a title, a total or a comment: "
              + some(reading.leftOut)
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
    private final Map<String, Boolean> headingCells = new HashMap<>();
    private final List<Cells> titles = new ArrayList<>();
    private @Nullable Cells heading = assumed;
    private Map<Column, List<Integer>> places = assumed == null ? Map.of() : places(assumed);
    private Set<Integer> used = usedIn(places);

    Reading(Consumer<Row> action, BiConsumer<Cells, Map<Column, List<Integer>>> onHeading) {
      this.onHeading = onHeading;
      this.action = action;
    }

    void take(Cells row) {
      Map<Column, List<Integer>> headed =
          placing != null
              ? placing.apply(row)
              : mayBeHeading(row) && isHeading(row, columns) ? places(row) : Map.of();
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
      } else if (!row.values().stream().allMatch(SpreadsheetTable::isNothing)) {
        check(row, heading);
        action.accept(new Row(row, heading, places));
      }
    }

    /** Cells come again and again, so each is tried only once. */
    private boolean mayBeHeading(Cells row) {
      for (String cell : row.values()) {
        if (headingCells.computeIfAbsent(
            cell,
            _ -> columns.stream().anyMatch(column -> column.required() && column.isHeaded(cell)))) {
          return true;
        }
      }
      return false;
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
        } else if (placing == null && at >= over.values().size() && !isNothing(cell)) {
          throw new InputException(
              row.span(),
              "column %d has no heading, but holds %s. Give it one, or put a list in quotes."
                  .formatted(at + 1, quoted(cell)));
        } else if (!isNothing(cell)) {
          unused.add(over.at(at).isEmpty() ? "column " + (at + 1) : quoted(over.at(at)));
        }
      }
    }
  }

  private Map<Column, List<Integer>> places(Cells heading) {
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
              .formatted(quoted(one), quoted(other), column.name()));
    }
  }

  private static Set<Integer> usedIn(Map<Column, List<Integer>> places) {
    return places.values().stream().flatMap(List::stream).collect(Collectors.toSet());
  }

  private static boolean isHeading(Cells row, List<Column> columns) {
    return columns.stream()
        .filter(Column::required)
        .allMatch(column -> row.values().stream().anyMatch(column::isHeaded));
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

  private static boolean isNothing(String cell) {
    return cell.isEmpty()
        || (STARTS_OF_NOTHING.indexOf(cell.charAt(0)) >= 0
            && !endsInDigit(cell)
            && NOTHING.matcher(cell).matches());
  }

  private static boolean endsInDigit(String cell) {
    return !cell.isEmpty() && Character.isDigit(cell.charAt(cell.length() - 1));
  }

  private static String folded(String heading) {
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

  /** A cell as a message shows it. */
  public static String quoted(String cell) {
    String shown = cell.length() > 40 ? cell.substring(0, 40) + "…" : cell;
    return '"' + shown.replaceAll("\\p{Cntrl}+", " ") + '"';
  }

  /** The first twenty, and how many more there are. */
  public static String some(Collection<?> items) {
    return items.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
        + (items.size() > LISTED ? " and " + (items.size() - LISTED) + " more" : "");
  }
}
