package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.importing.cables.FoundCables;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.dump.NodeNameMap;
import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.Importers;
import dev.slurmloom.importing.format.ShownNodesImporter;
import dev.slurmloom.importing.sheet.CableSheets;
import dev.slurmloom.importing.tree.CableOptions;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.importing.tree.ImportOptions;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Foreign files on their way into a design, with what the user has said about them. */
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
                + Words.quoted(sheet)
                + (sheets.isEmpty() ? "" : "; there are " + Words.some(sheets)));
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
    // No sheet has known headings. The importer of tables can do without, or says which it needs.
    if (!files.isEmpty()
        && files.stream().allMatch(file -> file.importer() instanceof Importer.OfNothing)) {
      files =
          Stream.concat(Stream.of(files.getFirst().readBy(Importers.TABLE)), files.stream().skip(1))
              .toList();
    }
  }

  public Edit edit() {
    // Verbatim, so that an imported topology does not move the design's cables to match.
    return new Edit("Import " + names(), (design, cluster) -> into(design, cluster).design())
        .verbatim();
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
    return new ImportSteps(this).into(design, cluster);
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

  List<String> unread() {
    return files.stream()
        .filter(file -> file.importer() instanceof Importer.OfNothing)
        .map(
            file ->
                file.source().path()
                    + ": is not read, as it is hidden or has no headings for cables, devices or"
                    + " nodes.")
        .toList();
  }

  ImportOptions withNameMaps() {
    return options.withNames(
        importers(Importer.OfNames.class)
            .map(importer -> importer.read(sources(importer)))
            .reduce(NodeNameMap.EMPTY, NodeNameMap::then));
  }

  /** Those of a type that have a file to read, in the order of their list. */
  <T extends Importer> Stream<T> importers(Class<T> type) {
    return Importers.ALL.stream()
        .filter(type::isInstance)
        .map(type::cast)
        .filter(importer -> !sources(importer).isEmpty());
  }

  List<SourceText> sources(Importer importer) {
    return files.stream()
        .filter(file -> file.importer().equals(importer))
        .map(ForeignFile::source)
        .toList();
  }
}
