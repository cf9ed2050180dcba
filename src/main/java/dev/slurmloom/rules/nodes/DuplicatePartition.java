package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

final class DuplicatePartition implements Rule {
  @Override
  public Description description() {
    return new Description(
        "duplicate-partition",
        Severity.FATAL,
        "A partition is defined twice",
        """
        From 20.02 a repeated name stops slurmctld. Earlier releases lay the later line over the first, which \
        is a warning. Put everything on one line, or rename one of the two.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<String, Partition> first = new HashMap<>();
    for (Partition partition : subject.cluster().partitions()) {
      Partition earlier = first.putIfAbsent(partition.name(), partition);
      if (earlier != null) {
        String message =
            "Partition " + partition.name() + " is already defined at " + earlier.line().span();
        Finding finding =
            subject.release().has(Behaviour.REPEATED_PARTITION_FATAL)
                ? finding(
                    message,
                    "slurmctld stops with \"duplicate entry for partition "
                        + partition.name()
                        + "\".")
                : finding(
                        message,
                        "Slurm makes one partition of the two lines. From "
                            + Behaviour.REPEATED_PARTITION_FATAL.since()
                            + " this stops slurmctld.")
                    .withSeverity(Severity.WARNING);
        findings.accept(
            finding
                .at(partition.line().head().valueSpan())
                .onPartitions(List.of(partition.name()))
                .withFix(Fix.unsafe(HostlistFixes.removeLine(partition.line()))));
      }
    }
  }
}
