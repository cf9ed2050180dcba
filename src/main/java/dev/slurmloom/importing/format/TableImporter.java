package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.SwitchTable;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports a table of node, switch and parent. */
final class TableImporter implements Importer.OfTopology {
  @Override
  public String label(SourceText file) {
    return "table of nodes and switches";
  }

  @Override
  public boolean recognises(SourceText file) {
    return SwitchTableRows.isOne(file);
  }

  @Override
  public boolean isDistinct() {
    return false;
  }

  @Override
  public boolean combinesFiles() {
    return true;
  }

  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    return ImportedTopology.of(
        new SwitchTable(files, cluster, options), files.getFirst().path(), design, cluster);
  }
}
