package dev.slurmloom.rules.check;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What slurmd of another release than slurmctld's makes of gres.conf and cgroup.conf. */
final class NodeFileFaults {
  /** The rules on what slurmd judges for itself, and that differ by release. */
  private static final List<String> OF_SLURMD =
      List.of(
          "setting-too-new",
          "setting-removed",
          "invalid-value",
          "gres-refused",
          "autodetect-ignored");

  private NodeFileFaults() {}

  /** Whether a finding is about one of these files, which no command reads. */
  static boolean concern(Cluster cluster, Finding finding) {
    Span span = finding.span();
    return finding.rule().equals("gres-refused")
        || (span != null
            && Stream.of(cluster.gres().walk(), cluster.cgroup().walk())
                .flatMap(walk -> walk.files().stream())
                .anyMatch(file -> file.path().equals(span.file())));
  }

  /** The faults that slurmctld's release does not have, each on the nodes that run the other. */
  static List<Finding> onlyOn(Release release, Subject subject) {
    NodeSet running = subject.analysis().versions().slurmd().getOrDefault(release, NodeSet.EMPTY);
    Cluster cluster = subject.cluster();
    if (running.isEmpty() || (!cluster.gres().exists() && !cluster.cgroup().exists())) {
      return List.of();
    }
    List<Finding> faults = faults(OtherRelease.subject(subject.design(), cluster, release));
    List<@Nullable Span> known =
        faults.isEmpty()
            ? List.of()
            : faults(subject).stream().<@Nullable Span>map(Finding::span).toList();
    return faults.stream()
        .filter(fault -> known.stream().noneMatch(span -> Objects.equals(span, fault.span())))
        .map(
            fault -> {
              List<String> named = fault.target().nodes();
              NodeSet hit =
                  named.isEmpty() ? running : running.intersect(subject.nodes().setOf(named));
              return fault.onNodes(subject.nodes().names(hit));
            })
        .filter(fault -> !fault.target().nodes().isEmpty())
        .toList();
  }

  private static List<Finding> faults(Subject subject) {
    return OF_SLURMD.stream()
        .flatMap(id -> Rules.ofRule(id, subject).stream())
        .filter(finding -> finding.severity().atLeast(Severity.ERROR))
        .filter(finding -> concern(subject.cluster(), finding))
        .toList();
  }
}
