package dev.slurmloom.rules.versions;

import dev.slurmloom.cluster.hosts.DaemonVersions;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.partitions.VersionEdits;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class MixedVersionsInPartition implements Rule {
  @Override
  public Description description() {
    return new Description(
        "mixed-versions-in-partition",
        Severity.WARNING,
        "One partition holds nodes with different releases of slurmd",
        """
        Slurm allows it during an upgrade, but one job may then get nodes of both releases. An srun \
        from the newer may fail to start tasks on the older, and an MPI library built against one may \
        not suit the other.

        The fix leaves the partition with its commonest release, and gives each other release a \
        partition with the same settings. That lowers the partition's largest job.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    DaemonVersions versions = subject.analysis().versions();
    if (versions.slurmd().size() < 2) {
      return;
    }
    for (Partition partition : subject.cluster().partitions()) {
      SortedMap<Release, NodeSet> parts =
          versions.slurmdAmong(partition.nodes().intersect(subject.nodes().present()));
      if (parts.size() > 1) {
        String mix =
            parts.entrySet().stream()
                .map(part -> part.getKey() + " on " + Words.count(part.getValue().size(), "node"))
                .collect(Collectors.joining(", "));
        findings.accept(
            finding(
                    "Partition " + partition.name() + " mixes slurmd versions: " + mix,
                    "One job may get nodes of several releases, and an srun from a newer one may"
                        + " fail to start tasks on an older.")
                .at(partition.line().head().valueSpan())
                .onPartitions(List.of(partition.name()))
                .onNodes(
                    subject.nodes().names(NodeSet.unionOf(parts.headMap(parts.lastKey()).values())))
                .withFix(Fix.unsafe(VersionEdits.splitByRelease(partition.name()))));
      }
    }
  }
}
