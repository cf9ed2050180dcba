package dev.slurmloom.workspace.compare;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.FileChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What an export would do to a folder, before anything is written.
 *
 * @param changes to Slurm's files; the manifest and the rollout only follow from them
 * @param comparisons with the export that is there, by member's folder; none if there is no such
 *     export
 * @param cautions sentences
 */
public record ExportPreview(
    List<FileChange> changes,
    SequencedMap<String, DesignComparison> comparisons,
    List<String> cautions) {
  /** Throws as {@link ExportFolder#plan} does. */
  public static ExportPreview of(ClusterSet clusters, Bundle bundle, ExportFolder folder) {
    ExportFolder.Plan plan = folder.plan(bundle);
    Map<String, String> after = new TreeMap<>();
    bundle.contents().forEach((path, source) -> after.put(path, source.raw()));
    List<String> cautions = new ArrayList<>(bundle.cautions());
    SequencedMap<String, DesignComparison> comparisons = new LinkedHashMap<>();
    try {
      Map<String, Design> earlier = folder.holdsExport() ? EarlierExport.read(folder) : Map.of();
      for (ClusterSet.Member member : clusters.members()) {
        Optional.ofNullable(earlier.get(member.folder()))
            .ifPresent(
                before ->
                    comparisons.put(
                        member.folder(), DesignComparison.sinceExport(before, member.snapshot())));
      }
    } catch (InputException e) {
      cautions.add("The earlier export cannot be compared with. " + e.getMessage());
    }
    Set<String> read = readFiles(clusters);
    List<FileChange> changes =
        FileChange.between(plan.before(), after).stream()
            .filter(change -> !Bundle.isGenerated(change.path()))
            .map(change -> read.contains(change.path()) ? change : change.carried())
            .toList();
    refuseToChange(ownFiles(clusters), changes, folder);
    cautions.addAll(plan.remarks());
    return new ExportPreview(changes, comparisons, List.copyOf(cautions));
  }

  private static Set<Path> ownFiles(ClusterSet clusters) {
    return clusters.members().stream()
        .map(ClusterSet.Member::document)
        .filter(document -> document.folder() != null)
        .flatMap(document -> document.design().files().keySet().stream().map(document::location))
        .map(Disk::real)
        .collect(Collectors.toSet());
  }

  /** An earlier export can be opened as a design, and only Save may change a design's files. */
  private static void refuseToChange(Set<Path> own, List<FileChange> changes, ExportFolder folder) {
    for (FileChange change : changes) {
      if (own.contains(folder.locate(change.path()))) {
        throw new WriteException(
            folder.locate(change.path())
                + " is a file of the design itself, so nothing is written. Choose another folder.");
      }
    }
  }

  /** The paths in an export of the files that are read. Any other may hold a secret in any form. */
  private static Set<String> readFiles(ClusterSet clusters) {
    Set<String> paths = new HashSet<>();
    for (ClusterSet.Member member : clusters.members()) {
      String prefix = member.folder().isEmpty() ? "" : member.folder() + "/";
      FileRole.named().stream()
          .filter(role -> !role.isCarried())
          .forEach(role -> paths.add(prefix + role.fileName()));
      member.snapshot().design().files().values().stream()
          .filter(file -> !file.isCarried())
          .forEach(file -> paths.add(prefix + file.deployedPath()));
    }
    return paths;
  }
}
