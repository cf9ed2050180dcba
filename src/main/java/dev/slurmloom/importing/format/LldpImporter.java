package dev.slurmloom.importing.format;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.lldp.NeighbourListings;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports LLDP neighbours as the cables of an Ethernet. */
final class LldpImporter implements Importer.OfCables {
  @Override
  public String label(SourceText file) {
    return "LLDP neighbours";
  }

  @Override
  public boolean recognises(SourceText file) {
    return NeighbourListings.isOne(file);
  }

  @Override
  public boolean isOfOneDevice() {
    return true;
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    NeighbourListings.read(files, found);
  }
}
