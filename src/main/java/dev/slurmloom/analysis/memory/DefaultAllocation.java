package dev.slurmloom.analysis.memory;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.text.Words;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one node gives a job that names neither CPUs nor memory.
 *
 * @param memory in MiB; 0 where memory is not scheduled
 */
public record DefaultAllocation(int cpus, long memory) {
  /** One for each kind that a partition gives on the nodes that its jobs can reach today. */
  public static Set<DefaultAllocation> today(Analysis analysis, MemoryPlan plan) {
    Partition partition = plan.partition();
    Topology topology = analysis.cluster().topologies().of(partition);
    boolean confined =
        topology instanceof Tree
            && analysis.schedulesBy(topology)
            && analysis.bypass(partition).isEmpty();
    return analysis.largestJob(partition) == 0
        ? Set.of()
        : on(plan, confined ? topology.covered() : partition.nodes());
  }

  /** One for each kind that a partition would give on some nodes. */
  public static Set<DefaultAllocation> on(MemoryPlan plan, NodeSet nodes) {
    return plan.types().stream()
        .filter(type -> type.nodes().intersects(nodes))
        .map(type -> plan.grantOn(type.capacity()))
        .collect(Collectors.toSet());
  }

  /** Such as {@code 2 CPUs and 4,000 MiB}. */
  public String label() {
    return Words.count(cpus, "CPU") + (memory == 0 ? "" : " and " + Words.number(memory) + " MiB");
  }
}
