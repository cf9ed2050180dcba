package dev.slurmloom.workspace.compare;

import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.FileChange;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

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
  public static ExportPreview of(ClusterSet clusters, ExportFolder.Plan plan, ExportFolder folder) {
    List<String> cautions = new ArrayList<>(plan.bundle().cautions());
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
        plan.changedFiles().stream()
            .map(path -> new FileChange(path, plan.before().get(path), plan.after(path)))
            .map(change -> read.contains(change.path()) ? change : change.carried())
            .toList();
    cautions.addAll(plan.remarks());
    return new ExportPreview(changes, comparisons, List.copyOf(cautions));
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
