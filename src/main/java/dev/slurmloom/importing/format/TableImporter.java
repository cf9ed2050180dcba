package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.SwitchTable;
import dev.slurmloom.importing.listing.SwitchTableRows;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.stream.Stream;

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
    SwitchTable table = new SwitchTable(files, cluster, options);
    TopologyPlan plan = table.plan();
    if (plan.units().isEmpty()) {
      throw new NoHostPlacedException(files.getFirst().path(), table.remarks());
    }
    PlanImport written = PlanImport.of(plan, PlanSource.TABLE, design, cluster);
    List<String> notices =
        Stream.concat(written.notices().stream(), table.notices().stream()).toList();
    return ImportedTopology.of(
        new PlanImport(written.design(), written.merge(), notices), table.remarks(), List.of());
  }
}
