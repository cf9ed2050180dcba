package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.importing.dump.DumpedFabric;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.listing.ShownNodes;
import dev.slurmloom.importing.listing.ShownTopoconf;
import dev.slurmloom.importing.listing.ShownTopology;
import dev.slurmloom.importing.listing.SlurmdLines;
import dev.slurmloom.importing.listing.SwitchTable;
import dev.slurmloom.importing.plan.PlanImport;
import dev.slurmloom.importing.plan.PlanSource;
import dev.slurmloom.importing.plan.TopologyPlan;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.importing.tree.LeafBandwidth;
import dev.slurmloom.rules.cabling.ImportRemark;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Foreign files on their way into a design. Nodes go in first, so that a dump's hosts are matched
 * to them.
 */
public record Import(List<ForeignFile> files, ImportOptions options) {

  public Edit edit() {
    return new Edit("Import " + names(), (design, cluster) -> into(design, cluster).design());
  }

  /** The files' names, to show. */
  public String names() {
    return Words.brief(files.stream().map(ForeignFile::name).collect(Collectors.joining(", ")));
  }

  public boolean has(ForeignFile.Kind kind) {
    return !sources(kind).isEmpty();
  }

  /**
   * Takes {@link Design#EMPTY} to make a design of the files alone.
   *
   * @throws InputException if a file is broken, or the files do not go together
   * @throws EditRefused if the design cannot take them
   */
  public ImportResult into(Design design, Cluster cluster) {
    requireOneTopology();
    List<ListedNode> nodes = new ArrayList<>(SlurmdLines.read(sources(ForeignFile.Kind.SLURMD)));
    sources(ForeignFile.Kind.SHOWN_NODES).forEach(source -> nodes.addAll(ShownNodes.read(source)));
    NodeImportStep defined = NodeImportStep.of(nodes, design, cluster);
    Cluster known = defined.cluster();
    if (has(ForeignFile.Kind.SHOWN_TOPOCONF)) {
      String yaml = ShownTopoconf.read(sources(ForeignFile.Kind.SHOWN_TOPOCONF).getFirst());
      return imported(
          defined,
          nodes,
          TopologyImportStep.ofYaml(yaml, defined.design(), known),
          List.of(),
          List.of());
    }
    if (has(ForeignFile.Kind.DUMP)) {
      CabledTree tree = cabled(known);
      return imported(
          defined,
          nodes,
          TopologyImportStep.ofDump(tree, defined.design(), known),
          tree.blocking(),
          tree.remarks());
    }
    if (has(ForeignFile.Kind.TABLE)) {
      SwitchTable table = new SwitchTable(sources(ForeignFile.Kind.TABLE), known, options);
      TopologyPlan plan = table.plan();
      requireHosts(plan, ForeignFile.Kind.TABLE, table.remarks());
      return planned(defined, nodes, plan, PlanSource.TABLE, table.remarks())
          .noting(table.notices());
    }
    if (has(ForeignFile.Kind.SHOWN_TOPOLOGY)) {
      TopologyPlan plan = ShownTopology.read(sources(ForeignFile.Kind.SHOWN_TOPOLOGY).getFirst());
      return planned(defined, nodes, plan, PlanSource.LISTING, List.of());
    }
    return new ImportResult(
        defined.design(), List.of(), nodes, List.of(), defined.remarks(), defined.notices());
  }

  /** The tree that the dumps among the files describe, in terms of a cluster's nodes. */
  public CabledTree cabled(Cluster cluster) {
    if (!has(ForeignFile.Kind.DUMP)) {
      throw new InputException(names() + ": not the output of ibnetdiscover or iblinkinfo");
    }
    CabledTree tree =
        CabledTree.of(
            DumpedFabric.read(sources(ForeignFile.Kind.DUMP)),
            cluster,
            options.withNames(NodeNameMap.read(sources(ForeignFile.Kind.NAME_MAP))));
    requireHosts(tree.plan(), ForeignFile.Kind.DUMP, tree.remarks());
    return tree;
  }

  private static ImportResult planned(
      NodeImportStep defined,
      List<ListedNode> nodes,
      TopologyPlan plan,
      PlanSource source,
      List<ImportRemark> remarks) {
    PlanImport written = PlanImport.of(plan, source, defined.design(), defined.cluster());
    return imported(defined, nodes, TopologyImportStep.of(written, remarks), List.of(), remarks);
  }

  private static ImportResult imported(
      NodeImportStep defined,
      List<ListedNode> nodes,
      TopologyImportStep placed,
      List<LeafBandwidth> blocking,
      List<ImportRemark> remarks) {
    return new ImportResult(
        placed.design(),
        placed.leaves(),
        nodes,
        blocking,
        Stream.concat(defined.remarks().stream(), remarks.stream()).toList(),
        Stream.concat(defined.notices().stream(), placed.notices().stream()).toList());
  }

  private void requireHosts(TopologyPlan plan, ForeignFile.Kind kind, List<ImportRemark> remarks) {
    if (plan.units().isEmpty()) {
      throw new NoHostPlacedException(sources(kind).getFirst().path(), remarks);
    }
  }

  /** Several dumps combine, and so do several tables. */
  private void requireOneTopology() {
    List<ForeignFile> giving = files.stream().filter(file -> file.kind().givesTopology()).toList();
    for (ForeignFile file : giving.stream().skip(1).toList()) {
      boolean combines =
          file.kind() == giving.getFirst().kind()
              && (file.kind() == ForeignFile.Kind.DUMP || file.kind() == ForeignFile.Kind.TABLE);
      if (!combines) {
        throw new InputException(
            file.source().path()
                + ": is a second topology, after "
                + giving.getFirst().source().path()
                + "; import one of them");
      }
    }
    if (has(ForeignFile.Kind.NAME_MAP) && !has(ForeignFile.Kind.DUMP)) {
      throw new InputException(
          sources(ForeignFile.Kind.NAME_MAP).getFirst().path()
              + ": is a node-name map; give it together with the output of ibnetdiscover or"
              + " iblinkinfo");
    }
  }

  private List<SourceText> sources(ForeignFile.Kind kind) {
    return files.stream().filter(file -> file.kind() == kind).map(ForeignFile::source).toList();
  }
}
