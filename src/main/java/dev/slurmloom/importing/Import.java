package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.ImportedTopology;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.Importers;
import dev.slurmloom.importing.format.ShownNodesImporter;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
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

  /**
   * Takes {@link Design#EMPTY} to make a design of the files alone.
   *
   * @throws InputException if a file is broken, or the files do not go together
   * @throws EditRefused if the design cannot take them
   */
  public ImportResult into(Design design, Cluster cluster) {
    requireOneTopology();
    List<ListedNode> nodes =
        importers(Importer.OfNodes.class)
            .flatMap(importer -> importer.read(sources(importer)).stream())
            .toList();
    NodeImportStep defined = NodeImportStep.of(nodes, design, cluster);
    ImportedTopology placed =
        importers(Importer.OfTopology.class)
            .findFirst()
            .map(
                importer ->
                    importer.read(
                        sources(importer), defined.design(), defined.cluster(), withNameMaps()))
            .orElseGet(() -> ImportedTopology.none(defined.design()));
    return new ImportResult(
        placed.design(),
        placed.leaves(),
        nodes,
        placed.blocking(),
        Stream.concat(defined.remarks().stream(), placed.remarks().stream()).toList(),
        Stream.concat(defined.notices().stream(), placed.notices().stream()).toList());
  }

  public boolean hasDump() {
    return files.stream().anyMatch(ForeignFile::isDump);
  }

  /** Whether the files say which release the nodes run, which a design then takes for its own. */
  public boolean showsReleases() {
    return importers(ShownNodesImporter.class).findAny().isPresent();
  }

  /** The tree that the dumps among the files describe, in terms of a cluster's nodes. */
  public CabledTree cabled(Cluster cluster) {
    DumpImporter dumps =
        importers(DumpImporter.class)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        names() + ": not the output of ibnetdiscover or iblinkinfo"));
    return DumpImporter.cabled(sources(dumps), cluster, withNameMaps());
  }

  /** Whether any of the files lists cables. */
  public boolean hasCables() {
    return importers(Importer.OfCables.class).findAny().isPresent();
  }

  /**
   * The cables and devices of the files, whatever their formats. Hosts have the names of the
   * cluster's nodes.
   *
   * @throws InputException if a file is broken, or none lists cables
   */
  public ImportedCables cables(Cluster cluster) {
    if (!hasCables()) {
      throw new InputException(names() + ": not a dump of the fabric or a list of cables");
    }
    FoundCables found = new FoundCables(cluster, withNameMaps());
    importers(Importer.OfCables.class).forEach(importer -> importer.read(sources(importer), found));
    return found.result();
  }

  private ImportOptions withNameMaps() {
    return options.withNames(
        importers(Importer.OfNames.class)
            .map(importer -> importer.read(sources(importer)))
            .reduce(NodeNameMap.EMPTY, NodeNameMap::then));
  }

  private void requireOneTopology() {
    ForeignFile first = null;
    for (ForeignFile file : files) {
      if (file.importer() instanceof Importer.OfTopology importer) {
        if (first == null) {
          first = file;
        } else if (!importer.equals(first.importer()) || !importer.combinesFiles()) {
          throw new InputException(
              file.source().path()
                  + ": is a second topology, after "
                  + first.source().path()
                  + "; import one of them");
        }
      }
    }
    for (ForeignFile file : files) {
      if (file.importer() instanceof Importer.OfNames && !hasDump()) {
        throw new InputException(
            file.source().path()
                + ": is a node-name map; give it together with the output of ibnetdiscover or"
                + " iblinkinfo");
      }
    }
  }

  /** Those of a type that have a file to read, in the order of their list. */
  private <T extends Importer> Stream<T> importers(Class<T> type) {
    return Importers.ALL.stream()
        .filter(type::isInstance)
        .map(type::cast)
        .filter(importer -> !sources(importer).isEmpty());
  }

  private List<SourceText> sources(Importer importer) {
    return files.stream()
        .filter(file -> file.importer().equals(importer))
        .map(ForeignFile::source)
        .toList();
  }
}
