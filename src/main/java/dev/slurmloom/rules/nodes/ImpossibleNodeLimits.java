package dev.slurmloom.rules.nodes;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

final class ImpossibleNodeLimits implements Rule {
  @Override
  public Description description() {
    return new Description(
        "impossible-node-limits",
        Severity.ERROR,
        "No job fits within a partition's limits",
        """
        MinNodes is above MaxNodes, or above what the partition's nodes and topology can give one job; or \
        MaxNodes, MaxCPUsPerNode or MaxCPUsPerSocket is 0, which does not mean unlimited. \
        Slurm starts, and the partition's jobs are refused or pend for ever.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Analysis analysis = subject.analysis();
    for (Partition partition : subject.cluster().partitions()) {
      if (analysis.largestJob(partition) > 0 || !subject.cluster().nodesAreKnown()) {
        continue;
      }
      Optional<Pair> noCpus = analysis.cpuLimitOfNothing(partition);
      if (noCpus.isPresent()) {
        findings.accept(report(partition, noCpus.get().key(), noCpus.get() + " allows no CPU"));
      } else if (partition.minNodes() > partition.maxNodes()) {
        findings.accept(
            report(
                partition,
                "MaxNodes",
                "MaxNodes="
                    + partition.maxNodes()
                    + " is below "
                    + (partition.minNodes() > 1
                        ? "MinNodes=" + partition.minNodes()
                        : "one node")));
      } else if (partition.minNodes() > 1
          && analysis.nodeCount(partition) > 0
          && !subject.cluster().expectsDynamicNodes()) {
        findings.accept(
            report(
                partition,
                "MinNodes",
                "MinNodes=%d is more than one job can get of its %s"
                    .formatted(
                        partition.minNodes(), Words.count(analysis.nodeCount(partition), "node"))));
      }
    }
  }

  private Finding report(Partition partition, String key, String cause) {
    return finding(
            "Partition " + partition.name() + " can run no job: " + cause,
            "Its jobs pend for ever, or are refused with \"Node count specification invalid\","
                + " \"More processors requested than permitted\" or \"configuration is not"
                + " available\".")
        .at(partition.attributes().pair(key).map(Pair::span).orElse(null))
        .onPartitions(List.of(partition.name()));
  }
}
