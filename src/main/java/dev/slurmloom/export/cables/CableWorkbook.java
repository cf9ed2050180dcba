package dev.slurmloom.export.cables;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Sheets as xlsx. Names and ports are text cells, and stay text when someone types over them. */
final class CableWorkbook {
  private static final String TEXT_FORMAT = "@";

  private CableWorkbook() {}

  static byte[] of(List<CableSheet> sheets) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(bytes, "slurmloom", null)) {
      sheets.forEach(sheet -> fill(workbook.newWorksheet(sheet.title()), sheet));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void fill(Worksheet cells, CableSheet sheet) {
    List<List<Object>> rows = sheet.rows();
    for (int column = 0; column < sheet.headings().size(); column++) {
      String heading = sheet.headings().get(column);
      cells.value(0, column, heading);
      int widest = heading.length();
      for (int row = 0; row < rows.size(); row++) {
        Object cell = rows.get(row).get(column);
        String text = CableSheet.text(cell);
        widest = Math.max(widest, text.length());
        if (cell instanceof Number number && !text.isEmpty()) {
          cells.value(row + 1, column, number);
        } else if (!text.isEmpty()) {
          cells.value(row + 1, column, text);
        }
      }
      cells.width(column, Math.min(60, widest + 4));
      if (!rows.isEmpty() && rows.getFirst().get(column) instanceof String) {
        cells.range(1, column, rows.size(), column).style().format(TEXT_FORMAT).set();
      }
    }
    int last = sheet.headings().size() - 1;
    cells.range(0, 0, 0, last).style().bold().fillColor("E8ECF0").set();
    cells.freezePane(0, 1);
    cells.setAutoFilter(0, 0, last);
    cells.repeatRows(0);
  }
}
