package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.fit.TopologyFit;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class SizesNotFound implements Rule {
  @Override
  public Description description() {
    return new Description(
        "block-sizes-not-found",
        Severity.INFO,
        "Slurm refuses job sizes for which the blocks have room",
        """
        Slurm first takes all nodes of a lower Weight than a job needs, and gives up if they lie in more \
        blocks than the job may use. It also gives up when it comes to a block that has no node of the partition.

        Give the nodes of a block topology one Weight, and keep a partition's blocks next to each other in the file.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Analysis analysis = subject.analysis();
    for (Partition partition : subject.cluster().partitions()) {
      if (subject.topologies().of(partition) instanceof Blocks blocks
          && analysis.schedulesBy(blocks)
          && analysis.largestJob(partition) > 0) {
        JobSizes lost =
            TopologyFit.of(blocks)
                .sizes(partition.nodes().intersect(analysis.workingNodes()))
                .within(partition.minNodes(), partition.maxNodes())
                .minus(analysis.jobSizes(partition));
        if (lost.largest() > 0) {
          findings.accept(
              finding(
                      "Partition %s refuses -N %s, although its blocks have room"
                          .formatted(partition.name(), Words.brief(lost.toString())),
                      "Node Weights, or blocks with none of its nodes, lead Slurm's search astray."
                          + " Such jobs are refused with \"configuration is not available\".")
                  .at(partition.line().head().valueSpan())
                  .onPartitions(List.of(partition.name())));
        }
      }
    }
  }
}
