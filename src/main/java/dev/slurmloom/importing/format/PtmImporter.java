package dev.slurmloom.importing.format;

import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.PtmGraph;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports the topology.dot of Cumulus PTM. */
final class PtmImporter implements Importer.OfCables {
  @Override
  public String label(SourceText file) {
    return "PTM topology";
  }

  @Override
  public boolean recognises(SourceText file) {
    return PtmGraph.isOne(file);
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    files.forEach(file -> PtmGraph.read(file, found));
  }
}
