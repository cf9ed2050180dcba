package dev.slurmloom.export.cables;

import dev.slurmloom.analysis.cabling.BillOfMaterials;
import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.network.Cable;
import dev.slurmloom.network.CableCells;
import dev.slurmloom.network.CableEnd;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.network.Device;
import dev.slurmloom.syntax.CsvText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A table for installers or buyers.
 *
 * @param rows of texts and numbers. A 0 is a number that is not known, and is left empty
 */
record CableSheet(String title, List<String> headings, List<List<Object>> rows) {
  /** The point-to-point list. */
  static CableSheet ofCables(Cabling cabling, List<Cable> cables) {
    String headings =
        "network a_device a_port a_rack a_unit b_device b_port b_rack b_unit gbps length_m label";
    List<List<Object>> rows = new ArrayList<>();
    for (Cable cable : cables) {
      List<Object> row = new ArrayList<>(List.of(cable.network()));
      for (CableEnd end : List.of(cable.a(), cable.b())) {
        Device at = cabling.device(end.device()).orElseThrow();
        Collections.addAll(row, at.name(), end.port(), at.rack(), at.unit());
      }
      Collections.addAll(row, cable.gbps(), cable.metres(), cable.label());
      rows.add(row);
    }
    return new CableSheet("Cables", List.of(headings.split(" ")), rows);
  }

  static CableSheet ofMaterials(BillOfMaterials bill) {
    List<List<Object>> rows = new ArrayList<>();
    for (BillOfMaterials.Switches sort : bill.switches()) {
      rows.add(List.of("switch", sort.model(), sort.ports(), "", 0, 0, sort.count()));
    }
    for (BillOfMaterials.Cables sort : bill.cables()) {
      rows.add(List.of("cable", "", 0, sort.network(), sort.gbps(), sort.metres(), sort.count()));
    }
    return new CableSheet(
        "Bill of materials",
        List.of("item", "model", "ports", "network", "gbps", "length_m", "quantity"),
        rows);
  }

  /** Each rack from the top down, as one stands before it. */
  static CableSheet ofRacks(Cabling cabling) {
    return new CableSheet(
        "Racks",
        List.of("rack", "unit", "height", "name", "kind", "model"),
        cabling.devices().stream()
            .filter(device -> !device.rack().isEmpty())
            .sorted(
                Comparator.comparing(Device::rack, NaturalOrder::compare)
                    .thenComparingInt(device -> -device.unit())
                    .thenComparing(Device::name, NaturalOrder::compare))
            .map(
                device ->
                    List.<Object>of(
                        device.rack(),
                        device.unit(),
                        device.height(),
                        device.name(),
                        device.kind().word(),
                        device.model()))
            .toList());
  }

  String csv() {
    StringBuilder text = new StringBuilder(CsvText.row(headings, ',')).append('\n');
    for (List<Object> row : rows) {
      text.append(CsvText.row(row.stream().map(CableSheet::text).toList(), ',')).append('\n');
    }
    return text.toString();
  }

  static String text(Object cell) {
    return cell instanceof Number number
        ? CableCells.written(number.doubleValue())
        : cell.toString();
  }
}
