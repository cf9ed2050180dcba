package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.ImportedTopology;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.Importers;
import dev.slurmloom.importing.format.NoHostPlacedException;
import dev.slurmloom.importing.format.ShownNodesImporter;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.network.Device;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.syntax.SpreadsheetTable;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Foreign files on their way into a design. Nodes go in first, so that a dump's hosts are matched
 * to them.
 */
public record Import(List<ForeignFile> files, ImportOptions options, CableChoice choice) {
  public Import(List<ForeignFile> files, ImportOptions options) {
    this(files, options, CableChoice.AS_PATHS);
  }

  /**
   * Leaves out the sheets that are not asked for, and reads tables by what the user says of them.
   */
  public Import {
    CableOptions said = options.cables();
    List<String> sheets =
        files.stream().map(ForeignFile::sheet).filter(sheet -> !sheet.isEmpty()).toList();
    for (String sheet : said.sheets()) {
      if (!sheets.contains(sheet)) {
        throw new InputException(
            "no workbook has a sheet "
                + SpreadsheetTable.quoted(sheet)
                + (sheets.isEmpty() ? "" : "; there are " + SpreadsheetTable.some(sheets)));
      }
    }
    files =
        files.stream()
            .filter(
                file ->
                    file.sheet().isEmpty()
                        || said.sheets().isEmpty()
                        || said.sheets().contains(file.sheet()))
            .map(file -> file.explained(said.columns()))
            .toList();
    // That importer reads a table with no headings, or says which it needs.
    if (!files.isEmpty()
        && files.stream().allMatch(file -> file.importer() instanceof Importer.OfNothing)) {
      files =
          Stream.concat(Stream.of(files.getFirst().readBy(Importers.TABLE)), files.stream().skip(1))
              .toList();
    }
  }

  public Edit edit() {
    Edit edit = new Edit("Import " + names(), (design, cluster) -> into(design, cluster).design());
    // What is imported is not a wish to move cables.
    return edit.verbatim();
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
    boolean keepsCables =
        hasCables()
            && !(choice.aim() == CableChoice.Aim.TOPOLOGY
                && hasDump()
                && !design.files().isEmpty());
    ImportedTopology placed =
        importers(Importer.OfTopology.class)
            .filter(importer -> !(keepsCables && importer instanceof DumpImporter))
            .findFirst()
            .map(
                importer ->
                    importer.read(
                        sources(importer), defined.design(), defined.cluster(), withNameMaps()))
            .orElseGet(() -> ImportedTopology.none(defined.design()));
    ImportResult result =
        new ImportResult(
                defined.design(),
                placed.kind(),
                List.of(),
                nodes,
                List.of(),
                defined.remarks(),
                defined.notices(),
                List.of())
            .then(placed, List.of(), keepsCables ? List.of() : unread());
    return keepsCables ? withCables(result, defined.cluster().after(result.design())) : result;
  }

  private ImportResult withCables(ImportResult sofar, Cluster cluster) {
    ImportedCables read = cables(cluster);
    ImportedCables input =
        ManagementSwitches.isNamedSo(choice.network()) ? ManagementSwitches.rejoined(read) : read;
    CableImportStep cabled = CableImportStep.of(input, choice, hasDump(), sofar.design(), cluster);
    List<ImportRemark> remarks = new ArrayList<>();
    Optional<CabledTree> tree = Optional.empty();
    try {
      tree = Optional.of(cluster).filter(_ -> hasDump()).map(this::cabled);
      tree.ifPresent(found -> remarks.addAll(found.remarks()));
    } catch (NoHostPlacedException e) {
      if (choice.aim() == CableChoice.Aim.TOPOLOGY) {
        throw e;
      }
      remarks.addAll(e.remarks());
      sofar =
          sofar.then(
              ImportedTopology.none(sofar.design()), List.of(), List.of(e.getMessage() + "."));
    }
    Optional<CabledTree> dumped = tree;
    ImportedTopology followed =
        new FollowImportStep(sofar.design(), cluster, cabled)
            .apply(
                choice.aim() != CableChoice.Aim.CABLES && sofar.leaves().isEmpty(),
                () ->
                    dumped.map(
                        found ->
                            DumpImporter.written(
                                found, cabled.design(), cluster.after(cabled.design()))));
    return sofar.then(
        new ImportedTopology(
            withoutOutdated(followed.design(), input, remarks),
            followed.kind(),
            followed.leaves(),
            tree.map(CabledTree::blocking).orElse(List.of()),
            remarks,
            followed.notices()),
        cabled.changes(),
        cabled.notices());
  }

  /** What an earlier dump of these switches had to set aside, and this one need not. */
  private Design withoutOutdated(Design design, ImportedCables input, List<ImportRemark> remarks) {
    Set<ImportRemark> still = new HashSet<>(remarks);
    Predicate<ImportRemark> stays =
        earlier ->
            still.contains(earlier)
                || earlier.kind() == ImportRemark.Kind.LESS_HARDWARE
                || Stream.of(earlier.subject(), earlier.place().split("[ ,]", 2)[0])
                    .allMatch(
                        name -> input.cabling().device(name).filter(Device::isSwitch).isEmpty());
    return hasDump()
        ? design.withNotes(notes -> ImportRemark.store(notes, List.of(), stays))
        : design;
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
    requireCables();
    FoundCables found = new FoundCables(cluster, withNameMaps());
    importers(Importer.OfCables.class).forEach(importer -> importer.read(sources(importer), found));
    unread().forEach(found::note);
    return found.result(names());
  }

  /** Throws {@link InputException} unless a file lists cables. */
  public void requireCables() {
    if (!hasCables()) {
      throw new InputException(
          names()
              + ": not a dump of the fabric or a list of cables"
              + files.stream()
                  .filter(ForeignFile::isTable)
                  .findFirst()
                  .map(file -> CableSheets.headingsNeeded(file.source()))
                  .orElse(""));
    }
  }

  private List<String> unread() {
    return files.stream()
        .filter(file -> file.importer() instanceof Importer.OfNothing)
        .map(
            file ->
                file.source().path()
                    + ": is not read, as it is hidden or has no headings for cables, devices or"
                    + " nodes.")
        .toList();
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
      if (file.importer() instanceof Importer.OfNames
          && files.stream().noneMatch(each -> each.importer().takesNames())) {
        throw new InputException(
            file.source().path()
                + ": is a node-name map; give it together with the output of ibnetdiscover,"
                + " iblinkinfo or aws ec2 describe-instance-topology");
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
