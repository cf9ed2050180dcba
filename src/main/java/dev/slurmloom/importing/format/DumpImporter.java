package dev.slurmloom.importing.format;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.importing.cables.DumpedCables;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.dump.DumpFormat;
import dev.slurmloom.importing.dump.DumpedFabric;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.text.SourceText;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Imports the output of ibnetdiscover and iblinkinfo as a tree, and as cables. */
public final class DumpImporter implements Importer.OfTopology, Importer.OfCables {
  @Override
  public String label(SourceText file) {
    return DumpFormat.of(file).orElseThrow().label();
  }

  @Override
  public boolean recognises(SourceText file) {
    return DumpFormat.of(file).isPresent();
  }

  @Override
  public boolean takesNames() {
    return true;
  }

  @Override
  public boolean combinesFiles() {
    return true;
  }

  @Override
  public void read(List<SourceText> files, FoundCables found) {
    DumpedCables.read(files, found);
  }

  @Override
  public ImportedTopology read(
      List<SourceText> files, Design design, Cluster cluster, ImportOptions options) {
    return written(cabled(files, cluster, options), design, cluster);
  }

  /** Lays the tree of some dumps over the design's topology. */
  public static ImportedTopology written(CabledTree tree, Design design, Cluster cluster) {
    PlanImport written = PlanImport.of(tree.plan(), PlanSource.DUMP, design, cluster);
    Design labelled = written.design();
    String topology = written.merge().topology();
    List<Set<String>> islands =
        cluster.after(labelled).topologies().named(topology).orElse(null) instanceof Tree merged
            ? merged.graph().connectedUnitsAndDrafts()
            : List.of();
    for (String root : new TreeSet<>(tree.rootOfNode().values())) {
      String name = written.merge().nameOf(root);
      // The kind is that of a whole island, of which the dump may show only a part.
      boolean shared =
          islands.stream()
              .anyMatch(
                  island ->
                      island.contains(name)
                          && island.stream().anyMatch(written.merge()::leavesAlone));
      if (!shared && labelled.notes().topology(topology).fabricKind(name).isEmpty()) {
        labelled =
            TopologyEdits.setFabricKind(topology, List.of(name), "InfiniBand")
                .apply(labelled, cluster);
      }
    }
    return ImportedTopology.of(
        new PlanImport(labelled, written.merge(), written.notices()),
        tree.remarks(),
        tree.blocking());
  }

  /** The tree that the dumps describe, in terms of a cluster's nodes. */
  public static CabledTree cabled(List<SourceText> files, Cluster cluster, ImportOptions options) {
    CabledTree tree = CabledTree.of(DumpedFabric.read(files), cluster, options);
    if (tree.plan().units().isEmpty()) {
      throw new NoHostPlacedException(files.getFirst().path(), tree.remarks());
    }
    return tree;
  }
}
