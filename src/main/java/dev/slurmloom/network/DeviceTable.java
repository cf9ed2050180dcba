package dev.slurmloom.network;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.syntax.SpreadsheetTable.Row;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** fabric/devices.csv. */
public record DeviceTable(FabricTable<Listed> table) {
  private static final Column NAME = Column.required("name", "name");
  private static final Column KIND = Column.optional("kind", "kind");
  private static final Column MODEL = Column.optional("model", "model");
  private static final Column PORTS = Column.optional("ports", "ports");
  private static final Column RACK = Column.optional("rack", "rack");
  private static final Column UNIT = Column.optional("unit", "unit");
  private static final Column HEIGHT = Column.optional("height", "height");
  private static final Column GUID = Column.optional("guid", "guid");

  public static final List<Column> COLUMNS =
      List.of(NAME, KIND, MODEL, PORTS, RACK, UNIT, HEIGHT, GUID);

  /** Those that a new file has even while they are empty. */
  public static final List<Column> USUAL_COLUMNS = COLUMNS.subList(0, 7);

  /** A row. Where it states no kind, the device's is yet to be worked out. */
  public record Listed(Device device, boolean statesKind) {}

  public static FabricTable<Listed> of(Design design) {
    return design
        .file(FileRole.DEVICES)
        .map(file -> file.source().derived(DeviceTable.class, DeviceTable::read).table)
        .orElseGet(FabricTable::empty);
  }

  /** In the order of {@link #COLUMNS}. */
  public static List<String> cells(Device device) {
    return cells(new Listed(device, true));
  }

  public static List<String> cells(Listed row) {
    Device device = row.device;
    return List.of(
        device.name(),
        row.statesKind ? device.kind().word() : "",
        device.model(),
        CableCells.written(device.ports()),
        device.rack(),
        CableCells.written(device.unit()),
        CableCells.written(device.height()),
        device.guid());
  }

  private static DeviceTable read(SourceText source) {
    Map<String, Integer> lines = new HashMap<>();
    return new DeviceTable(FabricTable.read(source, COLUMNS, "devices", row -> listed(row, lines)));
  }

  private static Listed listed(Row row, Map<String, Integer> lines) {
    String name = FabricTable.text(row, NAME);
    if (name.isEmpty()) {
      throw new CableCells.BadCell(NAME.name(), "is empty; a device needs one");
    }
    Integer first = lines.putIfAbsent(name, row.cells().line());
    if (first != null) {
      throw new CableCells.BadCell(name, "is listed already, on line " + first);
    }
    String kind = row.cell(KIND);
    return new Listed(
        new Device(
            name,
            DeviceKind.parse(kind.isEmpty() ? "host" : kind)
                .orElseThrow(
                    () -> new CableCells.BadCell(kind, "is not a kind: write switch or host")),
            FabricTable.text(row, MODEL),
            CableCells.wholeNumber(row.cell(PORTS)),
            FabricTable.text(row, RACK),
            CableCells.wholeNumber(row.cell(UNIT)),
            CableCells.wholeNumber(row.cell(HEIGHT)),
            FabricTable.text(row, GUID),
            row.cells().line()),
        !kind.isEmpty());
  }
}
