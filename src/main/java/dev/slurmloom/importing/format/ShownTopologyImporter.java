package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.listing.ShownTopology;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.text.SourceText;
import java.util.List;

/** Imports the output of {@code scontrol show topology}. */
final class ShownTopologyImporter implements Importer.OfTopology {
  @Override
  public String label(SourceText file) {
    return "scontrol show topology";
  }

  @Override
  public boolean recognises(SourceText file) {
    return ShownTopology.isOne(file);
  }

  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    TopologyPlan plan = ShownTopology.read(files.getFirst());
    return ImportedTopology.of(
        PlanImport.of(plan, PlanSource.LISTING, design, cluster), List.of(), List.of());
  }
}
