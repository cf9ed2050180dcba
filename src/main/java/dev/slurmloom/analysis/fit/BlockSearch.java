package dev.slurmloom.analysis.fit;

import dev.slurmloom.analysis.fit.BlockAttempt.Ending;
import dev.slurmloom.analysis.fit.BlockAttempt.Member;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.release.Behaviour;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the sizes that Slurm refuses although its blocks have room for them. That takes nodes of
 * several Weights, or a block with no usable node. After each failed try Slurm sets a node aside
 * and tries again, so the search is played through.
 */
final class BlockSearch {
  /** Up to here the search is always played to its end. */
  private static final int FEW_NODES = 128;

  /** Beyond this it is not played at all. */
  private static final int MOST_NODES = 10_000;

  /** Bounds the time after an edit. Sizes go largest first; those not reached count as found. */
  private static final long MOST_STEPS = 1_500_000;

  private static final int STEPS_PER_NODE = 4;

  private final Blocks blocks;
  private final int blockCount;
  private final boolean dropsFewestCpus;
  private final boolean exclusive;
  private final List<Member> members = new ArrayList<>();
  private long stepsLeft;

  private BlockSearch(Cluster cluster, Blocks blocks, NodeSet usable, boolean exclusive) {
    List<NodeSet> all = BlockPlan.members(blocks);
    NodeTable nodes = cluster.nodes();
    this.blocks = blocks;
    this.exclusive = exclusive;
    this.blockCount = all.size();
    this.dropsFewestCpus = cluster.release().has(Behaviour.RETRY_DROPS_FEWEST_CPUS);
    for (int block = 0; block < blockCount; block++) {
      for (int node : all.get(block).intersect(usable).toArray()) {
        long weight = nodes.groupOf(node).map(NodeGroup::weight).orElse(1L);
        members.add(new Member(node, block, weight, nodes.hardware(node).cpus()));
      }
    }
    members.sort(Comparator.comparingLong(Member::weight));
    this.stepsLeft = members.size() <= FEW_NODES ? Long.MAX_VALUE : MOST_STEPS;
  }

  static JobSizes sizes(Cluster cluster, Blocks blocks, NodeSet usable, boolean exclusive) {
    JobSizes withRoom = new BlockFit(blocks).sizes(usable);
    if (usable.size() > MOST_NODES) {
      return withRoom;
    }
    boolean weighted =
        cluster.nodes().groups().stream()
                .filter(group -> group.nodes().intersects(usable))
                .mapToLong(NodeGroup::weight)
                .distinct()
                .count()
            > 1;
    boolean gapped =
        BlockPlan.members(blocks).stream().anyMatch(block -> !block.intersects(usable));
    return weighted || gapped
        ? new BlockSearch(cluster, blocks, usable, exclusive).found(withRoom, weighted)
        : withRoom;
  }

  private JobSizes found(JobSizes withRoom, boolean weighted) {
    BitSet found = new BitSet();
    for (int size = withRoom.largest(); size > 0; size--) {
      BlockPlan plan = BlockPlan.of(blocks, blockCount, size);
      boolean certain = !plan.isTight() || (!weighted && plan.inner() == 1);
      found.set(size, withRoom.contains(size) && (certain || finds(plan, size)));
    }
    return new JobSizes(found);
  }

  private boolean finds(BlockPlan plan, int size) {
    long cost =
        (long) STEPS_PER_NODE * members.size()
            + (long) blockCount * Math.min(plan.outer(), plan.inner() * plan.allowed());
    List<Member> left = cost <= stepsLeft ? new ArrayList<>(members) : List.of();
    BlockRetry dropper = new BlockRetry(left, size);
    while (cost <= stepsLeft) {
      stepsLeft -= cost;
      BlockAttempt attempt = new BlockAttempt(plan, blockCount, size);
      Ending ending = attempt.place(left);
      if (ending == Ending.PLACED || ending == Ending.NO_ROOM) {
        return ending == Ending.PLACED;
      }
      Predicate<Member> taken = member -> attempt.took(member, ending);
      boolean dropped =
          dropsFewestCpus
              ? dropper.dropFewestCpus(taken.or(_ -> ending == Ending.SCATTERED))

              // A job that takes whole nodes leaves none of them seeming small.
              : dropper.dropLeastNeeded(exclusive ? _ -> false : taken);
      if (!dropped) {
        return false;
      }
    }
    return true;
  }
}
