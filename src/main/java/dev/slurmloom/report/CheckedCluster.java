package dev.slurmloom.report;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.disk.Disk;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.text.Span;
import dev.slurmloom.workspace.OlderReleaseFailures;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.open.ClusterSet;
import dev.slurmloom.workspace.save.OpenedDesign;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One cluster as the reports need it. */
public record CheckedCluster(
    OpenedDesign document, Snapshot snapshot, List<OlderReleaseFailures.Fatal> onOlderReleases) {
  public static CheckedCluster of(ClusterSet.Member member) {
    return new CheckedCluster(
        member.document(), member.snapshot(), OlderReleaseFailures.fatalOn(member.snapshot()));
  }

  public List<Finding> findings() {
    return snapshot.report().findings();
  }

  /**
   * Where a finding is written, else the top of the main file: CI systems show none without a
   * place.
   */
  Optional<Span> anchor(Finding finding) {
    return Optional.ofNullable(finding.span())
        .or(
            () ->
                FileRole.named().stream()
                    .flatMap(role -> document.design().file(role).stream())
                    .findFirst()
                    .map(file -> file.source().span(0, 0)));
  }

  /**
   * A file's path as an editor or a CI system needs it: from the working folder, if it lies under
   * that.
   */
  String location(Span span) {
    Path here = Disk.real(Path.of(""));
    Path file = document.location(span.file());
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }
}
