package dev.slurmloom.edit.cables;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.CableTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.network.DeviceTable;
import dev.slurmloom.syntax.CsvText;
import dev.slurmloom.syntax.SpreadsheetTable.Column;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What an edit does to cables and devices, gathered against one state of them. */
public final class CablingChange {
  private final Cabling cabling;
  private final List<Cable> added = new ArrayList<>();
  private final Map<Cable, Optional<Cable>> changed = new LinkedHashMap<>();
  private final Map<String, Optional<Device>> devices = new LinkedHashMap<>();

  public CablingChange(Cabling cabling) {
    this.cabling = cabling;
  }

  /** The state before the change. */
  public Cabling cabling() {
    return cabling;
  }

  public void add(Cable cable) {
    added.add(cable);
  }

  public void remove(Cable cable) {
    changed.put(cable, Optional.empty());
  }

  /** The row stays where it is, with its other columns. */
  public void replace(Cable cable, Cable with) {
    changed.put(cable, Optional.of(with));
  }

  /** Lists a device, or changes its row. */
  public void put(Device device) {
    devices.put(device.name(), Optional.of(device));
  }

  /** With its cables. */
  public void removeDevice(String name) {
    devices.put(name, Optional.empty());
    cabling.cablesOf(name).forEach(this::remove);
  }

  /** In its row and its cables. */
  public void renameDevice(String name, String to) {
    cabling
        .device(name)
        .filter(device -> device.line() > 0)
        .ifPresent(device -> devices.put(name, Optional.of(device.named(to))));
    UnaryOperator<CableEnd> renamed =
        end -> end.device().equals(name) ? new CableEnd(to, end.port()) : end;
    for (Cable cable : cabling.cablesOf(name)) {
      changed.put(
          cable,
          changed
              .getOrDefault(cable, Optional.of(cable))
              .map(now -> now.withEnds(renamed.apply(now.a()), renamed.apply(now.b()))));
    }
  }

  /** Writes the rows into the design that the cabling was read from, and nothing else. */
  public Design writeRows(Design design) {
    return writeDevices(writeCables(design));
  }

  private Design writeCables(Design design) {
    if (added.isEmpty() && changed.isEmpty()) {
      return design;
    }
    Design headed = headed(design, FileRole.CABLES, CableTable.USUAL_COLUMNS);
    TableSplicer rows =
        new TableSplicer(headed, FileRole.CABLES, CableTable.of(headed), CableTable.COLUMNS);
    changed.forEach(
        (before, after) ->
            after.ifPresentOrElse(
                now -> rows.change(before.line(), CableTable.cells(before), CableTable.cells(now)),
                () -> rows.remove(before.line())));
    added.forEach(cable -> rows.append(CableTable.cells(cable)));
    return rows.apply();
  }

  private Design writeDevices(Design design) {
    devices.entrySet().removeIf(entry -> entry.getValue().equals(listed(entry.getKey())));
    if (devices.isEmpty()) {
      return design;
    }
    Design headed = headed(design, FileRole.DEVICES, DeviceTable.USUAL_COLUMNS);
    TableSplicer rows =
        new TableSplicer(headed, FileRole.DEVICES, DeviceTable.of(headed), DeviceTable.COLUMNS);
    devices.forEach(
        (name, after) -> {
          Device before = listed(name).orElse(null);
          if (before == null) {
            rows.append(DeviceTable.cells(after.orElseThrow()));
          } else if (after.isEmpty()) {
            rows.remove(before.line());
          } else {
            rows.change(before.line(), DeviceTable.cells(before), DeviceTable.cells(after.get()));
          }
        });
    return rows.apply();
  }

  private Optional<Device> listed(String name) {
    return cabling.device(name).filter(device -> device.line() > 0);
  }

  private static Design headed(Design design, FileRole role, List<Column> columns) {
    Optional<DesignFile> file = design.file(role);
    if (file.filter(held -> !held.source().raw().substring(held.source().contentStart()).isBlank())
        .isPresent()) {
      return design;
    }
    file.ifPresent(Patch::requireWritable);
    return design.with(
        DesignFile.of(role, CsvText.row(columns.stream().map(Column::name).toList(), ',') + "\n"));
  }
}
