package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class FlatAcrossIslands implements Rule {
  @Override
  public Description description() {
    return new Description(
        "flat-across-islands",
        Severity.INFO,
        "A partition with a flat topology has nodes on several islands",
        """
        A partition that selects a flat topology ignores the default tree, so one job can get nodes that no \
        switch joins. That suits jobs whose nodes do not talk to each other, and is slow for the rest.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Fabric fabric = subject.analysis().standardFabric();
    if (!(fabric.topology() instanceof Tree) || fabric.islands().size() < 2) {
      return;
    }
    for (Partition partition : subject.cluster().partitions()) {
      if (subject.topologies().of(partition) instanceof Flat && partition.maxNodes() > 1) {
        PartitionSpread spread = PartitionSpread.of(subject, partition, fabric);
        if (spread.islands().size() > 1) {
          findings.accept(
              spread.mark(
                  finding(
                      "Partition "
                          + partition.name()
                          + " has a flat topology, which lets a job cross islands",
                      "Its nodes are on "
                          + spread.shares()
                          + ". One job can get nodes that no switch joins.")));
        }
      }
    }
  }
}
