package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class NoDefaultPartition implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-default-partition",
        Severity.WARNING,
        "No partition has Default=YES",
        """
        A job that names no partition is then refused. With a job submit plugin, which may choose one, this is only a note.
        The fix makes the partition with the most nodes the default. Accept the finding if users are meant to choose.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (cluster.partitions().isEmpty()
        || cluster.defaultPartition().isPresent()
        || !cluster.nodesAreKnown()) {
      return;
    }
    boolean scripted =
        Stream.of("lua", "partition")
            .anyMatch(plugin -> cluster.settings().mentions("JobSubmitPlugins", plugin));
    Partition largest =
        Collections.max(
            cluster.partitions(), Comparator.comparingInt(subject.analysis()::nodeCount));
    findings.accept(
        finding(
                "No partition has Default=YES",
                "Slurm logs \"default partition not set\", and refuses a job that names no"
                    + " partition"
                    + (scripted ? " unless a job submit plugin gives it one." : "."))
            .withSeverity(scripted ? Severity.INFO : Severity.WARNING)
            .at(largest.line().head().valueSpan())
            .withFix(
                Fix.unsafe(
                    PartitionEdits.makeDefault(largest.name())
                        .named("Make " + largest.name() + " the default"))));
  }
}
