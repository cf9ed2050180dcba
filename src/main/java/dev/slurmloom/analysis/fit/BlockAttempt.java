package dev.slurmloom.analysis.fit;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One try of Slurm's at placing a job in blocks. It takes every node that is lighter than the
 * heaviest Weight that the job needs, wherever it lies, and then whole blocks, greedily.
 */
final class BlockAttempt {
  /** A usable node, with the position of its block. */
  record Member(int node, int block, long weight, int cpus) {}

  /** How a try ends. */
  enum Ending {
    PLACED,
    NO_ROOM,
    /** The lighter nodes alone lie in too many inner groups. */
    SCATTERED,
    /** It ran out of inner groups, or came to a block with no node for the job. */
    STUCK
  }

  private final BlockPlan plan;
  private final int[] offered;
  private final boolean[] blockTaken;
  private final BitSet groupsTaken = new BitSet();
  private long heaviest;
  private int start;
  private int missing;

  BlockAttempt(BlockPlan plan, int blockCount, int size) {
    this.plan = plan;
    this.offered = new int[blockCount];
    this.blockTaken = new boolean[blockCount];
    this.missing = size;
  }

  /** Call once, with the lightest nodes first. */
  Ending place(List<Member> members) {
    start = outerGroup(members);
    if (start < 0) {
      return Ending.NO_ROOM;
    }
    List<Member> inGroup = members.stream().filter(this::isInGroup).toList();
    heaviest = inGroup.get(missing - 1).weight;
    for (Member member : inGroup) {
      offered[member.block] += member.weight <= heaviest ? 1 : 0;
    }
    inGroup.stream()
        .filter(member -> member.weight < heaviest)
        .forEach(member -> take(member.block));
    return groupsTaken.cardinality() > plan.allowed() ? Ending.SCATTERED : fill();
  }

  /** Whether a try that failed had got as far as taking a node. */
  boolean took(Member member, Ending ending) {
    return blockTaken[member.block]
        && (ending == Ending.SCATTERED ? member.weight < heaviest : member.weight <= heaviest);
  }

  private boolean isInGroup(Member member) {
    return member.block >= start && member.block < start + plan.outer();
  }

  /** Of the groups with room: the lightest node, then the fewest nodes, then the last. */
  private int outerGroup(List<Member> members) {
    int[] counts = new int[offered.length];
    int[] totals = new int[Math.ceilDiv(counts.length, plan.outer())];
    long[] lightest = new long[totals.length];
    for (Member member : members.reversed()) {
      counts[member.block]++;
      totals[member.block / plan.outer()]++;
      lightest[member.block / plan.outer()] = member.weight;
    }
    return IntStream.range(0, totals.length)
        .filter(group -> plan.room(plan.mostFrom(group * plan.outer(), counts)) >= missing)
        .boxed()
        .min(
            Comparator.<Integer>comparingLong(group -> lightest[group])
                .thenComparingInt(group -> totals[group])
                .thenComparingInt(group -> -group))
        .map(group -> group * plan.outer())
        .orElse(-1);
  }

  private void take(int block) {
    missing -= blockTaken[block] ? 0 : offered[block];
    blockTaken[block] = true;
    groupsTaken.set(block / plan.inner());
  }

  private Ending fill() {
    int end = Math.min(start + plan.outer(), offered.length);
    int[] inGroup = new int[Math.ceilDiv(end, plan.inner())];
    for (int block = start; block < end; block++) {
      inGroup[block / plan.inner()] += blockTaken[block] ? 0 : offered[block];
    }
    while (missing > 0) {
      int best = -1;
      for (int block = start; block < end; block++) {
        best =
            !blockTaken[block] && (best < 0 || compare(block, best, inGroup) <= 0) ? block : best;
      }
      if (best < 0
          || offered[best] == 0
          || (isInNewGroup(best) && groupsTaken.cardinality() == plan.allowed())) {
        return Ending.STUCK;
      }
      take(best);
    }
    return Ending.PLACED;
  }

  /**
   * An inner group in use comes first, then the best fitting group, then the best fitting block.
   */
  private int compare(int block, int other, int[] inGroup) {
    int byUse = Boolean.compare(isInNewGroup(block), isInNewGroup(other));
    int byGroup =
        Integer.compare(
            misfit(inGroup[block / plan.inner()]), misfit(inGroup[other / plan.inner()]));
    return byUse != 0
        ? byUse
        : byGroup != 0 ? byGroup : Integer.compare(misfit(offered[block]), misfit(offered[other]));
  }

  private boolean isInNewGroup(int block) {
    return !groupsTaken.get(block / plan.inner());
  }

  /** Lowest for the smallest count that is enough; after all of those, for the largest. */
  private int misfit(int count) {
    return count >= missing ? count : Integer.MAX_VALUE - count;
  }
}
