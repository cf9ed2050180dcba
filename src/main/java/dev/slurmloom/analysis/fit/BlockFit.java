package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** The job sizes for which blocks have room. {@link BlockSearch} tells whether Slurm finds it. */
record BlockFit(Blocks blocks) implements TopologyFit {
  @Override
  public JobSizes sizesFound(Cluster cluster, NodeSet usable, boolean exclusive) {
    return BlockSearch.sizes(cluster, blocks, usable, exclusive);
  }

  @Override
  public JobSizes sizes(NodeSet usable) {
    int[] counts =
        BlockPlan.members(blocks).stream().mapToInt(block -> block.countShared(usable)).toArray();
    int total = blocks.covered().countShared(usable);
    BitSet sizes = new BitSet();
    BlockPlan measured = null;
    long[] most = {0};
    for (int size = 1; size <= total; size++) {
      BlockPlan plan = BlockPlan.of(blocks, counts.length, size);
      if (measured == null
          || measured.outer() != plan.outer()
          || measured.inner() != plan.inner()) {
        measured = plan;
        most = mostInAnyGroup(plan, counts);
      }
      sizes.set(size, plan.room(most) >= size);
    }
    return new JobSizes(sizes);
  }

  /**
   * For each outer group, the inner groups that a job may use: those that it must, then the
   * fullest.
   */
  @Override
  public Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required) {
    List<NodeSet> all = BlockPlan.members(blocks);
    BlockPlan plan = BlockPlan.of(blocks, all.size(), size);
    Comparator<NodeSet> preferred =
        Comparator.comparing((NodeSet group) -> !group.intersects(required))
            .thenComparingInt(group -> -group.countShared(usable));
    return all.stream()
        .limit(required.isEmpty() ? plan.counted() : all.size())
        .gather(Gatherers.windowFixed(plan.outer()))
        .map(
            outer ->
                outer.stream()
                    .gather(Gatherers.windowFixed(plan.inner()))
                    .map(NodeSet::unionOf)
                    .sorted(preferred)
                    .limit(plan.allowed())
                    .toList())
        .map(NodeSet::unionOf);
  }

  /** The first outer group is never the short one, so it has the most inner groups. */
  private static long[] mostInAnyGroup(BlockPlan plan, int[] counts) {
    long[] most = plan.mostFrom(0, counts);
    for (int start = plan.outer(); start < counts.length; start += plan.outer()) {
      long[] here = plan.mostFrom(start, counts);
      for (int used = 1; used < most.length; used++) {
        most[used] = Math.max(most[used], here[Math.min(used, here.length - 1)]);
      }
    }
    return most;
  }
}
