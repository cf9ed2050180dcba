package dev.slurmloom.discovery.listing;

import dev.slurmloom.discovery.dump.Lines;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SourceText;
import dev.slurmloom.syntax.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** The rows of a table of node, switch and parent, as a spreadsheet saves it. */
public final class TableRows {
  private static final Pattern NODE =
      Pattern.compile("(?i)(compute[ _-]?)?(node|host|server)[ _-]?(s|name|list)?");
  private static final Pattern SWITCH =
      Pattern.compile("(?i)(leaf|tor|edge)?[ _-]?switch[ _-]?(name)?|leaf|tor");
  private static final Pattern PARENT =
      Pattern.compile("(?i)(parent|spine|uplink)s?([ _-]?switch)?([ _-]?name)?");

  /** Excel reads and writes this line before the table. */
  private static final String SEPARATOR_HINT = "sep=";

  /** A cell is empty where the row has none. */
  record Row(String node, String leaf, String parent, Span span) {}

  private final SourceText source;
  private final Consumer<Row> action;
  private int @Nullable [] columns;

  private TableRows(SourceText source, Consumer<Row> action) {
    this.source = source;
    this.action = action;
  }

  /** By its name, its heading, or rows that all have two or three names. */
  public static boolean isOne(SourceText source) {
    List<List<String>> rows =
        opening(source)
            .map(
                line ->
                    Arrays.stream(line.split("[,;\t](?![^\\[]*])", -1))
                        .map(cell -> cell.replace('"', ' ').strip())
                        .toList())
            .toList();
    return source.path().matches("(?i).*\\.[ct]sv")
        || (!rows.isEmpty()
            && (isHeading(rows.getFirst())
                || rows.stream()
                    .allMatch(
                        row ->
                            row.size() >= 2
                                && row.size() <= 3
                                && row.stream()
                                    .allMatch(cell -> cell.matches("[\\w.\\[\\],-]*")))));
  }

  static void forEach(SourceText source, Consumer<Row> action) {
    new TableRows(source, action).read();
  }

  private static Stream<String> opening(SourceText source) {
    return Lines.opening(source)
        .filter(line -> !line.startsWith("#") && !line.startsWith(SEPARATOR_HINT))
        .limit(20);
  }

  private void read() {
    String first = opening(source).findFirst().orElse("").replaceAll("\"[^\"]*\"|\\[[^]]*]", "");
    char separator =
        ";\t"
            .chars()
            .filter(each -> first.indexOf(each) >= 0)
            .mapToObj(each -> (char) each)
            .findFirst()
            .orElse(',');
    CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator).withComments();
    int line = 1;
    try (JsonParser parser =
        new CsvMapper()
            .reader(schema)
            .createParser(source.span(source.contentStart(), source.raw().length()).text())) {
      List<String> cells = new ArrayList<>();
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.VALUE_STRING) {
          line = cells.isEmpty() ? parser.currentTokenLocation().getLineNr() : line;
          cells.add(parser.getString().strip());
        } else if (token == JsonToken.END_ARRAY) {
          take(cells, at(line));
          cells.clear();
        }
      }
    } catch (JacksonException e) {
      throw new InputException(
          at(e.getLocation() == null ? line : Math.max(1, e.getLocation().getLineNr())),
          "not a table: " + e.getOriginalMessage());
    }
  }

  private Span at(int line) {
    return source.span(source.lineStart(line), source.lineStart(line));
  }

  private void take(List<String> cells, Span span) {
    if (cells.stream().allMatch(String::isEmpty) || cells.getFirst().startsWith(SEPARATOR_HINT)) {
      return;
    }
    if (columns == null && isHeading(cells)) {
      columns = new int[] {column(cells, NODE), column(cells, SWITCH), column(cells, PARENT)};
      return;
    }
    columns = columns == null ? new int[] {0, 1, 2} : columns;
    action.accept(
        new Row(cell(cells, columns[0]), cell(cells, columns[1]), cell(cells, columns[2]), span));
  }

  private static boolean isHeading(List<String> cells) {
    return column(cells, NODE) >= 0 && column(cells, SWITCH) >= 0;
  }

  private static int column(List<String> cells, Pattern heading) {
    return IntStream.range(0, cells.size())
        .filter(at -> heading.matcher(cells.get(at)).matches())
        .findFirst()
        .orElse(-1);
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }
}
