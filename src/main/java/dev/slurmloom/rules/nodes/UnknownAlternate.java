package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

final class UnknownAlternate implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-alternate",
        Severity.WARNING,
        "A partition's Alternate does not exist",
        "Slurm does not check the name at start. When the partition is drained or inactive, its"
            + " jobs are refused instead of passed on.");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    Set<Pair> reported = new HashSet<>();
    for (Partition partition : cluster.partitions()) {
      partition
          .attributes()
          .pair("Alternate")
          .filter(
              pair ->
                  !pair.value().isEmpty()
                      && cluster.partition(pair.value()).isEmpty()
                      && cluster.nodesAreKnown()
                      && reported.add(pair))
          .map(
              pair ->
                  finding(
                          "There is no partition "
                              + Words.brief(pair.value())
                              + " to stand in for "
                              + partition.name(),
                          "While "
                              + partition.name()
                              + " is drained or inactive, Slurm refuses its jobs with \"Invalid"
                              + " partition name specified\".")
                      .at(pair.valueSpan())
                      .onPartitions(List.of(partition.name())))
          .ifPresent(findings);
    }
  }
}
