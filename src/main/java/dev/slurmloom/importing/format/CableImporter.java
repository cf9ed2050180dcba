package dev.slurmloom.importing.format;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.PtmGraph;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.lldp.NeighbourListings;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.importing.sheet.DeviceSheets;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Map;

/** The formats that give only cables or devices. */
enum CableImporter implements Importer.OfCables {
  LLDP("LLDP neighbours"),
  /** The topology.dot of Cumulus PTM. */
  PTM("PTM topology"),
  /** A point-to-point list, such as those of UFM and NetBox. */
  CABLE_LIST("list of cables"),
  DEVICE_LIST("list of devices");

  private final String label;

  CableImporter(String label) {
    this.label = label;
  }

  @Override
  public String label(SourceText file) {
    return label;
  }

  @Override
  public boolean recognises(SourceText file) {
    return switch (this) {
      case LLDP -> NeighbourListings.isOne(file);
      case PTM -> PtmGraph.isOne(file);
      case CABLE_LIST -> SwitchTableRows.hasSeparators(file) && CableSheets.isOne(file, Map.of());
      case DEVICE_LIST -> SwitchTableRows.hasSeparators(file) && DeviceSheets.isOne(file);
    };
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public boolean isOfOneDevice() {
    return this == LLDP;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    switch (this) {
      case LLDP -> NeighbourListings.read(files, found);
      case PTM -> files.forEach(file -> PtmGraph.read(file, found));
      case CABLE_LIST -> CableSheets.read(files, found);
      case DEVICE_LIST -> files.forEach(file -> DeviceSheets.read(file, found));
    }
  }
}
