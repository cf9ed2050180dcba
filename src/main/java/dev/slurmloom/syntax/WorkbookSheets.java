package dev.slurmloom.syntax;

import dev.slurmloom.text.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The sheets of an xlsx workbook as CSV, in which each row is on the line of its number. */
public final class WorkbookSheets {
  private static final int MOST_SHEETS = 1000;

  /** As in Excel. A damaged reference can put a cell millions of columns out. */
  private static final int MOST_COLUMNS = 16_384;

  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|\\[[^]]*+]|\\\\.");
  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}++");

  /** A sheet that holds anything. Its text has a path such as {@code plan.xlsx[Links]}. */
  public record SheetText(String name, boolean hidden, SourceText text) {}

  private final SourceText file;
  private long written;

  private WorkbookSheets(SourceText file) {
    this.file = file;
  }

  /** Throws {@link InputException} if it is no workbook, is damaged or is too large. */
  public static List<SheetText> of(SourceText file) {
    try {
      return new WorkbookSheets(file).read();
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          file.path()
              + ": is an archive, or a workbook that cannot be read as xlsx. Save the sheet as xlsx"
              + " or CSV (in Excel, \"CSV UTF-8\"), or unpack the archive.",
          e);
    }
  }

  private List<SheetText> read() throws IOException {
    byte[] bytes = file.bytes();
    boolean hasStyles;
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
      requireSmall(zip, bytes.length);
      // A workbook that a script wrote may have none, and then has no dates either.
      hasStyles = zip.getEntry("xl/styles.xml") != null;
    }
    List<SheetText> texts = new ArrayList<>();
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(
            new ByteArrayInputStream(bytes), new ReadingOptions(hasStyles, false))) {
      List<Sheet> sheets = workbook.getSheets().toList();
      if (sheets.size() > MOST_SHEETS) {
        throw new LimitException(file.span(0, 0), "the workbook", MOST_SHEETS, "sheets");
      }
      for (Sheet sheet : sheets) {
        String csv = csv(sheet);
        if (!csv.isBlank()) {
          String name = CONTROL.matcher(sheet.getName()).replaceAll(" ");
          texts.add(
              new SheetText(
                  name,
                  sheet.getVisibility() != SheetVisibility.VISIBLE,
                  SourceText.ofText(file.path() + "[" + name + "]", csv)));
        }
      }
    }
    if (texts.isEmpty()) {
      throw new InputException(file.path() + ": the workbook is empty");
    }
    return texts;
  }

  /** Counts the bytes themselves, as the sizes that an archive states may be false. */
  private void requireSmall(ZipFile zip, int packed) throws IOException {
    long limit = Math.clamp(100L * packed, 16L << 20, Limits.WORKBOOK_BYTES);
    long left = limit;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      try (InputStream part = zip.getInputStream(entry)) {
        left -= IOUtils.skip(part, left + 1);
      }
      if (left < 0) {
        throw new LimitException(file.span(0, 0), "unpacked, this workbook", limit >> 20, "MiB");
      }
    }
  }

  private String csv(Sheet sheet) throws IOException {
    StringBuilder csv = new StringBuilder();
    int line = 1;
    try (Stream<Row> rows = sheet.openStream()) {
      for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
        Row row = each.next();
        if (row.getCellCount() > MOST_COLUMNS) {
          throw new LimitException(
              file.span(0, 0), "sheet " + sheet.getName(), MOST_COLUMNS, "columns");
        }
        List<String> cells = row.stream().map(this::text).toList();
        if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
          if (row.getRowNum() > Limits.CABLES + 1000) {
            throw new LimitException(
                file.span(0, 0), "sheet " + sheet.getName(), Limits.CABLES, "rows");
          }
          int gap = Math.max(csv.isEmpty() ? 0 : 1, row.getRowNum() - line);
          count(gap);
          csv.repeat('\n', gap).append(String.join(",", cells));
          line += gap;
        }
      }
    }
    return csv.append('\n').toString();
  }

  private String text(@Nullable Cell cell) {
    String text = "";
    if (cell != null && cell.getValue() instanceof BigDecimal number) {
      text = isDate(cell) ? cell.asDate().toLocalDate().toString() : plain(number);
    } else if (cell != null) {
      text =
          cell.getType() == CellType.ERROR
              ? Objects.requireNonNullElse(cell.getRawValue(), "")
              : cell.getText();
    }
    count(text.length() + 1);
    String line = CONTROL.matcher(text).replaceAll(" ").strip();
    return line.isEmpty() ? "" : '"' + line.replace("\"", "\"\"") + '"';
  }

  private static String plain(BigDecimal number) {
    BigDecimal shown = number.round(MathContext.DECIMAL64).stripTrailingZeros();
    return Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
  }

  /** A date is a number with the format of a date. Formats 14 to 22 are Excel's own. */
  private static boolean isDate(Cell cell) {
    Integer id = cell.getDataFormatId();
    String format = cell.getDataFormatString();
    return cell.getType() == CellType.NUMBER
        && ((id != null && id >= 14 && id <= 22)
            || (format != null
                && id != null
                && id > 22
                && LITERAL.matcher(format).replaceAll("").matches("(?i).*[dy].*")));
  }

  /** One long text that every cell refers to takes no room in the workbook. */
  private void count(int characters) {
    written += characters;
    if (written > Limits.FILE_BYTES) {
      throw new LimitException(
          file.span(0, 0), "the text of the workbook", Limits.FILE_BYTES >> 20, "MiB");
    }
  }
}
