package dev.slurmloom.importing.format;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.sheet.DeviceSheets;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports a list of devices, with their kinds, models and racks. */
final class DeviceListImporter implements Importer.OfCables {
  @Override
  public String label(SourceText file) {
    return "list of devices";
  }

  @Override
  public boolean recognises(SourceText file) {
    return SwitchTableRows.hasSeparators(file) && DeviceSheets.isOne(file);
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    files.forEach(file -> DeviceSheets.read(file, found));
  }
}
