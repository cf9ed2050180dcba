package dev.slurmloom.ui.export;

import dev.slurmloom.design.Design;
import dev.slurmloom.disk.WriteException;
import dev.slurmloom.disk.WriteTransaction;
import dev.slurmloom.export.Bundle;
import dev.slurmloom.export.ExportFolder;
import dev.slurmloom.export.manifest.Manifest;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.versions.FederatedClusters;
import dev.slurmloom.syntax.InputException;
import dev.slurmloom.workspace.FigureWarnings;
import dev.slurmloom.workspace.compare.DesignComparison;
import dev.slurmloom.workspace.compare.ExportPreview;
import dev.slurmloom.workspace.open.ClusterSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All that the dialog shows, worked out in the background.
 *
 * @param preview none until there is a folder that will do
 * @param sinceSaved what the unsaved edits mean, where there is no earlier export to compare with
 * @param refusal why the folder or the target directory will not do; else empty
 */
record ExportSummary(
    List<FederatedClusters.Fault> blocking,
    boolean fixable,
    List<Manifest> manifests,
    Optional<ExportPreview> preview,
    Optional<DesignComparison> sinceSaved,
    List<String> cautions,
    String refusal) {
  static ExportSummary of(
      Supplier<ClusterSet> settled, Optional<Path> folder, Optional<Design> saved) {
    List<FederatedClusters.Fault> blocking = List.of();
    List<Manifest> manifests = List.of();
    Optional<ExportPreview> preview = Optional.empty();
    Optional<DesignComparison> sinceSaved = Optional.empty();
    List<String> cautions = new ArrayList<>();
    String refusal = "";
    try {
      ClusterSet clusters = settled.get();
      blocking = clusters.blocking();
      clusters
          .members()
          .forEach(member -> cautions.addAll(FigureWarnings.onAssumedRelease(member.snapshot())));
      Bundle bundle = clusters.bundle(Optional.empty());
      manifests = bundle.manifests();
      if (folder.filter(WriteTransaction::wasCutOff).isPresent()) {
        cautions.add("The last export to this folder was cut off. This one completes it first.");
      }
      preview =
          folder
              .filter(path -> !WriteTransaction.wasCutOff(path))
              .map(ExportFolder::new)
              .map(out -> ExportPreview.of(clusters, clusters.planExport(bundle, out), out));
      if (preview.stream().allMatch(found -> found.comparisons().isEmpty())) {
        sinceSaved =
            saved
                .map(
                    before ->
                        DesignComparison.since(before, clusters.members().getFirst().snapshot()))
                .filter(comparison -> !comparison.changes().isEmpty());
      }
      cautions.addAll(preview.map(ExportPreview::cautions).orElse(bundle.cautions()));
    } catch (InputException | WriteException e) {
      refusal = String.valueOf(e.getMessage());
    }
    boolean fixable =
        blocking.stream().flatMap(fault -> fault.finding().fixes().stream()).anyMatch(Fix::safe);
    return new ExportSummary(blocking, fixable, manifests, preview, sinceSaved, cautions, refusal);
  }
}
