package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class NoPartitions implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-partitions",
        Severity.FATAL,
        "slurm.conf defines no partitions",
        """
        Up to 22.05 slurmctld stops without a partition. Later releases start but take no job, and this is a warning.

        The fix adds a default partition of all nodes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (cluster.hasSlurmConf() && cluster.partitions().isEmpty() && cluster.nodesAreKnown()) {
      Finding finding =
          subject.release().has(Behaviour.PARTITIONS_REQUIRED)
              ? finding(
                  "There are no partitions",
                  "slurmctld stops with \"No PartitionName information available\".")
              : finding("There are no partitions", "slurmctld starts, but refuses every job.")
                  .withSeverity(Severity.WARNING);
      findings.accept(
          finding
              .at(cluster.conf().files().getFirst().span(0, 0))
              .withFix(Fix.unsafe(addPartition())));
    }
  }

  private static Edit addPartition() {
    return new Edit(
        "Add a partition of all nodes",
        (design, cluster) ->
            PartitionEdits.add("main", cluster.nodes().names(cluster.nodes().all()))
                .apply(design, cluster));
  }
}
