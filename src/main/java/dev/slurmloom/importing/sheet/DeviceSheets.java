package dev.slurmloom.importing.sheet;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceKind;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.Limits;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.syntax.SpreadsheetTable.Row;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Optional;

/**
 * Reads lists of devices that come with lists of cables, such as devices.csv or a sheet of racks.
 */
public final class DeviceSheets {
  private static final Column NAME = Column.required("name", "(device|node)?name|device");
  private static final Column KIND = Column.required("kind", "kind|(device|node)?type");
  private static final Column MODEL = Column.optional("model", "model");
  private static final Column PORTS = Column.optional("ports", "ports");
  private static final Column RACK = Column.optional("rack", "rack");
  private static final Column UNIT = Column.optional("unit", "unit|r?u");
  private static final Column HEIGHT = Column.optional("height", "height");
  private static final Column GUID = Column.optional("guid", "guid");
  private static final List<Column> COLUMNS =
      List.of(NAME, KIND, MODEL, PORTS, RACK, UNIT, HEIGHT, GUID);

  private DeviceSheets() {}

  public static boolean isOne(SourceText source) {
    return SpreadsheetTable.headed(source, COLUMNS).isPresent()
        && !SwitchTableRows.isHeaded(source);
  }

  public static void read(SourceText source, FoundCables found) {
    if (source.lineAt(source.raw().length()) > Limits.CABLES + 1000) {
      throw new LimitException(source.span(0, 0), "the list", Limits.CABLES, "devices");
    }
    SpreadsheetTable.headed(source, COLUMNS)
        .orElseThrow()
        .read(row -> read(row, found))
        .forEach(found::note);
  }

  private static void read(Row row, FoundCables found) {
    String name = CsvText.text(row.cell(NAME));
    Optional<DeviceKind> kind = DeviceKind.parse(row.cell(KIND));
    if (name.isEmpty() || (kind.isEmpty() && !row.cell(KIND).isEmpty())) {
      found.note(row.span(), "rows that name no switch or host are left out");
      return;
    }
    try {
      found.describe(
          Device.of(found.hosts().knownNode(name).orElse(name), kind.orElse(DeviceKind.HOST))
              .withModel(CsvText.text(row.cell(MODEL)), CableCells.wholeNumber(row.cell(PORTS)))
              .placed(
                  CsvText.text(row.cell(RACK)),
                  CableCells.wholeNumber(row.cell(UNIT)),
                  CableCells.wholeNumber(row.cell(HEIGHT)))
              .withGuid(CsvText.text(row.cell(GUID))),
          kind.isPresent());
    } catch (CableCells.BadCell e) {
      throw new InputException(row.span(), String.valueOf(e.getMessage()));
    }
  }
}
