package dev.slurmloom.analysis;

import dev.slurmloom.cluster.Blocks;
import dev.slurmloom.cluster.NodeSet;
import dev.slurmloom.cluster.Unit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * The job sizes that fit in blocks. A job must lie in one group of the smallest level that is large
 * enough by plan, and there may use no more groups of the next level down than it would need if
 * they were full.
 */
final class BlockFit {
  private BlockFit() {}

  static JobSizes sizes(Blocks blocks, NodeSet usable) {
    int[] counts =
        blocks.units().stream()
            .filter(block -> !block.draft())
            .mapToInt(block -> block.nodes().countShared(usable))
            .toArray();
    int total = blocks.covered().countShared(usable);
    long base = Math.max(1, blocks.baseSize());
    BitSet sizes = new BitSet();
    int size = 1;
    for (int needed = 0; size <= total; needed++) {
      int inner = levelBelow(blocks, needed);
      int[] counted = Arrays.copyOf(counts, blocksCounted(blocks, needed, counts.length));
      long[] most =
          mostInGroups(counted, blocksPerGroup(blocks, needed, counted.length), 1 << inner);
      for (; size <= Math.min(total, base << needed); size++) {
        long allowed = Math.ceilDiv(size, base << inner);
        sizes.set(size, most[(int) Math.min(allowed, most.length - 1)] >= size);
      }
    }
    return new JobSizes(sizes);
  }

  /**
   * For each outer group, the inner groups that a job may use: those that it must, then the
   * fullest.
   */
  static Stream<NodeSet> regions(Blocks blocks, int size, NodeSet usable, NodeSet required) {
    List<NodeSet> all =
        blocks.units().stream().filter(block -> !block.draft()).map(Unit::nodes).toList();
    long base = Math.max(1, blocks.baseSize());
    int needed = Long.SIZE - Long.numberOfLeadingZeros(Math.ceilDiv(size, base) - 1);
    int inner = levelBelow(blocks, needed);
    Comparator<NodeSet> preferred =
        Comparator.comparing((NodeSet group) -> !group.intersects(required))
            .thenComparingInt(group -> -group.countShared(usable));
    return all.stream()
        .limit(required.isEmpty() ? blocksCounted(blocks, needed, all.size()) : all.size())
        .gather(Gatherers.windowFixed(Math.max(1, blocksPerGroup(blocks, needed, all.size()))))
        .map(
            outer ->
                outer.stream()
                    .gather(Gatherers.windowFixed(1 << inner))
                    .map(NodeSet::unionOf)
                    .sorted(preferred)
                    .limit(Math.ceilDiv(size, base << inner))
                    .toList())
        .map(NodeSet::unionOf);
  }

  /** With no level large enough, all blocks together are the group. */
  private static int blocksPerGroup(Blocks blocks, int needed, int all) {
    return blocks.levels().stream()
        .filter(level -> level >= needed)
        .findFirst()
        .map(level -> 1 << level)
        .orElse(all);
  }

  /** Above the highest level, Slurm leaves out the blocks after that level's last whole group. */
  private static int blocksCounted(Blocks blocks, int needed, int all) {
    int highest = blocks.levels().getLast();
    return needed > highest ? all >> highest << highest : all;
  }

  private static int levelBelow(Blocks blocks, int needed) {
    return blocks.levels().reversed().stream()
        .filter(level -> level < needed)
        .findFirst()
        .orElse(0);
  }

  /** For each m, the most nodes that m inner groups of one outer group hold. */
  private static long[] mostInGroups(int[] counts, int outer, int inner) {
    long[] most = new long[Math.ceilDiv(Math.min(outer, counts.length), inner) + 1];
    for (int start = 0; start < counts.length; start += outer) {
      long[] groups = new long[most.length - 1];
      for (int block = start; block < Math.min(start + outer, counts.length); block++) {
        groups[(block - start) / inner] += counts[block];
      }
      Arrays.sort(groups);
      long sum = 0;
      for (int used = 1; used < most.length; used++) {
        sum += groups[groups.length - used];
        most[used] = Math.max(most[used], sum);
      }
    }
    return most;
  }
}
