package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** The rows of a file of separated values that hold anything, before columns have a meaning. */
public final class CsvRows {
  /** Those that spreadsheets save with, the commonest first. */
  public static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  private static final CsvMapper MAPPER = new CsvMapper();

  /** Excel reads and writes such a line before the table. */
  private static final Pattern HINT = Pattern.compile("(?i)\\A\"?sep=.*");

  /** A quote in a comment opens no cell. */
  private static final Pattern COMMENT = Pattern.compile("(?m)^ *+# .*\".*");

  /** Cells, stripped and in one Unicode form, without the empty ones at the end. */
  public record Cells(List<String> values, SourceText source, int line) {
    /** Empty past the row's end. */
    public String at(int column) {
      return column < values.size() ? values.get(column) : "";
    }

    public boolean isComment() {
      return at(0).startsWith("#");
    }

    public Span span() {
      return source.span(source.lineStart(line), source.lineStart(line));
    }
  }

  private final SourceText source;
  private final JsonParser parser;

  private CsvRows(SourceText source, char separator) {
    this.source = source;
    String text = HINT.matcher(source.text()).replaceFirst("");
    parser =
        MAPPER
            .reader(CsvSchema.emptySchema().withColumnSeparator(separator))
            .createParser(COMMENT.matcher(text).replaceAll("#"));
  }

  /** Takes a {@link Listing}'s text. The stream throws {@link InputException} at a broken row. */
  public static Stream<Cells> of(SourceText source, char separator) {
    CsvRows rows = new CsvRows(source, separator);
    return Stream.iterate(rows.next(), Objects::nonNull, _ -> rows.next());
  }

  /** The first rows, as far as they can be read, to tell what a file is. */
  public static List<Cells> opening(SourceText source, char separator) {
    String start = source.raw().substring(0, Math.min(source.raw().length(), 1 << 16));
    List<Cells> rows = new ArrayList<>();
    try {
      of(new SourceText(source.path(), start), separator).limit(100).forEach(rows::add);
      return rows;
    } catch (InputException _) {
      return rows;
    }
  }

  private @Nullable Cells next() {
    List<String> cells = new ArrayList<>();
    int line = 0;
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.VALUE_STRING) {
          line = cells.isEmpty() ? parser.currentTokenLocation().getLineNr() : line;
          cells.add(Normalizer.normalize(parser.getString(), Normalizer.Form.NFKC).strip());
        } else if (token == JsonToken.END_ARRAY) {
          while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
          }
          if (!cells.isEmpty()) {
            return new Cells(cells, source, line);
          }
        }
      }
      return null;
    } catch (JacksonException e) {
      line = cells.isEmpty() ? parser.currentTokenLocation().getLineNr() : line;
      throw new InputException(
          new Cells(cells, source, Math.max(1, line)).span(),
          "not a table: " + e.getOriginalMessage());
    }
  }
}
