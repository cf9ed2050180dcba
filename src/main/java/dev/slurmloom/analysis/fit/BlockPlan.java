package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.TopologyUnit;
import java.util.Arrays;
import java.util.List;

/**
 * How a job of one size must lie in blocks: in one outer group, of the smallest level that is large
 * enough by plan, and there in no more inner groups, of the next level down, than it would need if
 * they were full. With no level large enough, all blocks together are the outer group.
 *
 * @param outer blocks to an outer group
 * @param inner blocks to an inner group
 * @param allowed how many inner groups the job may use
 * @param counted how many blocks Slurm counts when it asks whether the job fits: above the highest
 *     level, not those after the last whole inner group
 */
record BlockPlan(int outer, int inner, int allowed, int counted) {
  static BlockPlan of(Blocks blocks, int blockCount, int size) {
    long base = Math.max(1, blocks.baseSize());
    int needed = Long.SIZE - Long.numberOfLeadingZeros(Math.ceilDiv(size, base) - 1);
    int inner = 1;
    for (int level : blocks.levels()) {
      if (level >= needed) {
        return new BlockPlan(1 << level, inner, (int) Math.ceilDiv(size, base * inner), blockCount);
      }
      inner = 1 << level;
    }
    return new BlockPlan(
        Math.max(1, blockCount),
        inner,
        (int) Math.ceilDiv(size, base * inner),
        blockCount / inner * inner);
  }

  /** The nodes of each block that Slurm knows, in file order. */
  static List<NodeSet> members(Blocks blocks) {
    return blocks.units().stream()
        .filter(block -> !block.draft())
        .map(TopologyUnit::nodes)
        .toList();
  }

  /** Whether the job must keep out of some inner groups. */
  boolean isTight() {
    return outer != (long) inner * allowed;
  }

  /** For each m, the most nodes that m inner groups hold in the outer group from a block on. */
  long[] mostFrom(int start, int[] counts) {
    int end = Math.min(start + outer, counted);
    long[] groups = new long[Math.ceilDiv(Math.max(0, end - start), inner)];
    for (int block = start; block < end; block++) {
      groups[(block - start) / inner] += counts[block];
    }
    Arrays.sort(groups);
    long[] most = new long[groups.length + 1];
    for (int used = 1; used < most.length; used++) {
      most[used] = most[used - 1] + groups[groups.length - used];
    }
    return most;
  }

  /** The most nodes that the job could get, given what {@link #mostFrom} found. */
  long room(long[] most) {
    return most[Math.min(allowed, most.length - 1)];
  }
}
