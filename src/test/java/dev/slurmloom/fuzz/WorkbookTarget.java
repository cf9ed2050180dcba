package dev.slurmloom.fuzz;

import dev.slurmloom.importing.ForeignFile;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * As {@link CableInputTarget}, for a workbook. The input is its sheet, as a changed zip is just
 * broken.
 */
final class WorkbookTarget implements Target {
  private static final String TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
  private static final Map<String, String> PARTS =
      Map.of(
          "[Content_Types].xml",
          "<Types><Override PartName='/xl/workbook.xml' ContentType='"
              + TYPE
              + "sheet.main+xml'/></Types>",
          "xl/workbook.xml",
          "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
              + "<sheets><sheet name='Links' sheetId='1' r:id='r1'/></sheets></workbook>",
          "xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='r1' Target='sheet1.xml'/></Relationships>");

  @Override
  public List<String> seeds() {
    String cell = "<c r='%s' t='inlineStr'><is><t>%s</t></is></c>";
    return List.of(
        "<worksheet><sheetData><row r='2'>"
            + cell.formatted("B2", "From")
            + cell.formatted("C2", "To")
            + cell.formatted("D2", "To port")
            + "</row><row r='4'>"
            + cell.formatted("B4", "n1")
            + cell.formatted("C4", "leaf1")
            + "<c r='D4'><f>3+4</f><v>7.0</v></c></row></sheetData></worksheet>");
  }

  @Override
  public void check(String raw) {
    Map<String, String> parts = new HashMap<>(PARTS);
    parts.put("xl/sheet1.xml", raw);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(Bytes.of(part.getValue()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    CableInputTarget.check(
        ForeignFile.ofWorkbook(
            new SourceText("input", bytes.toString(StandardCharsets.ISO_8859_1))));
  }
}
