package dev.slurmloom.importing.format;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Map;

/** Imports point-to-point lists, such as those of UFM and NetBox. */
final class CableListImporter implements Importer.OfCables {
  @Override
  public String label(SourceText file) {
    return "list of cables";
  }

  @Override
  public boolean recognises(SourceText file) {
    return SwitchTableRows.hasSeparators(file) && CableSheets.isOne(file, Map.of());
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    CableSheets.read(files, found);
  }
}
