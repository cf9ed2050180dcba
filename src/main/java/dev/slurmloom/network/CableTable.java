package dev.slurmloom.network;

import dev.slurmloom.syntax.SpreadsheetTable.Column;
import dev.slurmloom.syntax.SpreadsheetTable.Row;
import dev.slurmloom.text.SourceText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** fabric/cables.csv. */
public final class CableTable {
  /** The network of a cable that names none. */
  public static final String DEFAULT_NETWORK = "fabric";

  private static final Column NETWORK = Column.optional("network", "network");
  private static final Column A_DEVICE = Column.required("a_device", "adevice");
  private static final Column A_PORT = Column.optional("a_port", "aport");
  private static final Column B_DEVICE = Column.required("b_device", "bdevice");
  private static final Column B_PORT = Column.optional("b_port", "bport");
  private static final Column GBPS = Column.optional("gbps", "gbps");
  private static final Column LENGTH = Column.optional("length_m", "lengthm");
  private static final Column LABEL = Column.optional("label", "label");

  public static final List<Column> COLUMNS =
      List.of(NETWORK, A_DEVICE, A_PORT, B_DEVICE, B_PORT, GBPS, LENGTH, LABEL);

  /** Those that a new file has even while they are empty. */
  public static final List<Column> USUAL_COLUMNS = COLUMNS.subList(0, 6);

  private CableTable() {}

  /** In the order of {@link #COLUMNS}. */
  public static List<String> cells(Cable cable) {
    return List.of(
        cable.network().equals(DEFAULT_NETWORK) ? "" : cable.network(),
        cable.a().device(),
        cable.a().port(),
        cable.b().device(),
        cable.b().port(),
        CableCells.written(cable.gbps()),
        CableCells.written(cable.metres()),
        cable.label());
  }

  static FabricTable<Cable> read(SourceText source) {
    // Each name, speed and length comes thousands of times.
    Map<String, String> names = new HashMap<>();
    Map<String, Double> speeds = new HashMap<>();
    Map<String, Double> lengths = new HashMap<>();
    return FabricTable.read(
        source,
        COLUMNS,
        "cables",
        row -> {
          String network = FabricTable.text(row, NETWORK);
          return new Cable(
              network.isEmpty() ? DEFAULT_NETWORK : names.computeIfAbsent(network, name -> name),
              end(row, A_DEVICE, A_PORT, names),
              end(row, B_DEVICE, B_PORT, names),
              speeds.computeIfAbsent(row.cell(GBPS), CableCells::gbps),
              lengths.computeIfAbsent(row.cell(LENGTH), CableCells::metres),
              FabricTable.text(row, LABEL),
              row.cells().line());
        });
  }

  private static CableEnd end(Row row, Column device, Column port, Map<String, String> names) {
    String name = FabricTable.text(row, device);
    if (name.isEmpty()) {
      throw new CableCells.BadCell(device.name(), "is empty; a cable needs a device at each end");
    }
    return new CableEnd(
        names.computeIfAbsent(name, same -> same), CableCells.port(FabricTable.text(row, port)));
  }
}
