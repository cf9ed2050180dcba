package dev.slurmloom.importing.format;

import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports a node-name map, which names the devices of a dump. */
final class NameMapImporter implements Importer.OfNames {
  @Override
  public String label(SourceText file) {
    return "node-name map";
  }

  @Override
  public boolean recognises(SourceText file) {
    return NodeNameMap.isOne(file);
  }

  @Override
  public NodeNameMap read(List<SourceText> files) {
    return NodeNameMap.read(files);
  }
}
