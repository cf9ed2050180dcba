package dev.slurmloom.importing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.importing.cables.ImportedCables;
import dev.slurmloom.importing.cables.ManagementSwitches;
import dev.slurmloom.importing.format.DumpImporter;
import dev.slurmloom.importing.format.ImportedTopology;
import dev.slurmloom.importing.format.Importer;
import dev.slurmloom.importing.format.NoHostPlacedException;
import dev.slurmloom.importing.listing.ListedNode;
import dev.slurmloom.importing.tree.CabledTree;
import dev.slurmloom.network.Device;
import dev.slurmloom.rules.imported.ImportRemark;
import dev.slurmloom.syntax.InputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes the files of an import into a design: nodes first, so that a dump's hosts are matched to
 * them, then a topology, then cables.
 */
record ImportSteps(Import input) {
  ImportResult into(Design design, Cluster cluster) {
    requireOneTopology();
    List<ListedNode> nodes =
        input
            .importers(Importer.OfNodes.class)
            .flatMap(importer -> importer.read(input.sources(importer)).stream())
            .toList();
    NodeImportStep defined = NodeImportStep.of(nodes, design, cluster);
    boolean keepsCables =
        input.hasCables()
            && !(input.choice().aim() == CableChoice.Aim.TOPOLOGY
                && input.hasDump()
                && !design.files().isEmpty());
    ImportedTopology placed =
        input
            .importers(Importer.OfTopology.class)
            .filter(importer -> !(keepsCables && importer instanceof DumpImporter))
            .findFirst()
            .map(
                importer ->
                    importer.read(
                        input.sources(importer),
                        defined.design(),
                        defined.cluster(),
                        input.withNameMaps()))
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
            .then(placed, List.of(), keepsCables ? List.of() : input.unread());
    return keepsCables ? withCables(result, defined.cluster().after(result.design())) : result;
  }

  private ImportResult withCables(ImportResult sofar, Cluster cluster) {
    ImportedCables read = input.cables(cluster);
    ImportedCables found =
        ManagementSwitches.isNamedSo(input.choice().network())
            ? ManagementSwitches.rejoined(read)
            : read;
    CableImportStep cabled =
        CableImportStep.of(found, input.choice(), input.hasDump(), sofar.design(), cluster);
    List<ImportRemark> remarks = new ArrayList<>();
    Optional<CabledTree> tree = Optional.empty();
    try {
      tree = Optional.of(cluster).filter(_ -> input.hasDump()).map(input::cabled);
      tree.ifPresent(own -> remarks.addAll(own.remarks()));
    } catch (NoHostPlacedException e) {
      if (input.choice().aim() == CableChoice.Aim.TOPOLOGY) {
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
                input.choice().aim() != CableChoice.Aim.CABLES && sofar.leaves().isEmpty(),
                () ->
                    dumped.map(
                        own ->
                            DumpImporter.written(
                                own, cabled.design(), cluster.after(cabled.design()))));
    return sofar.then(
        new ImportedTopology(
            withoutOutdated(followed.design(), found, remarks),
            followed.kind(),
            followed.leaves(),
            tree.map(CabledTree::blocking).orElse(List.of()),
            remarks,
            followed.notices()),
        cabled.changes(),
        cabled.notices());
  }

  /**
   * Drops the stored remarks of an earlier dump of these switches that this dump does not repeat.
   */
  private Design withoutOutdated(Design design, ImportedCables found, List<ImportRemark> remarks) {
    Set<ImportRemark> still = new HashSet<>(remarks);
    Predicate<ImportRemark> stays =
        earlier ->
            still.contains(earlier)
                || earlier.kind() == ImportRemark.Kind.LESS_HARDWARE
                || Stream.of(earlier.subject(), earlier.place().split("[ ,]", 2)[0])
                    .allMatch(
                        name -> found.cabling().device(name).filter(Device::isSwitch).isEmpty());
    return input.hasDump()
        ? design.withNotes(notes -> ImportRemark.store(notes, List.of(), stays))
        : design;
  }

  private void requireOneTopology() {
    ForeignFile first = null;
    for (ForeignFile file : input.files()) {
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
    for (ForeignFile file : input.files()) {
      if (file.importer() instanceof Importer.OfNames
          && input.files().stream().noneMatch(each -> each.importer().takesNames())) {
        throw new InputException(
            file.source().path()
                + ": is a node-name map; give it together with the output of ibnetdiscover,"
                + " iblinkinfo or aws ec2 describe-instance-topology");
      }
    }
  }
}
