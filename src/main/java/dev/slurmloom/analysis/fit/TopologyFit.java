package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import java.util.List;

/** Which job sizes a topology allows on some usable nodes, before any way round it. */
public final class TopologyFit {
  private TopologyFit() {}

  public static JobSizes sizes(Topology topology, NodeSet usable) {
    return switch (topology) {
      case Flat _ -> JobSizes.upTo(usable.size());
      case Tree tree -> JobSizes.upTo(mostUnderOneSwitch(tree, usable));
      case Blocks blocks -> BlockFit.sizes(blocks, usable);
      case Rings rings ->
          JobSizes.upTo(
              rings.units().stream()
                  .mapToInt(ring -> longestRun(rings.order(ring.name()), usable))
                  .max()
                  .orElse(0));
      case Toruses toruses -> TorusFit.sizes(toruses, usable);
    };
  }

  /** Dragonfly tries only the highest switch that has a usable node, the first one on a tie. */
  public static JobSizes dragonfly(Tree tree, NodeSet usable) {
    return JobSizes.upTo(
        tree.units().stream()
            .map(TopologyUnit::name)
            .filter(name -> tree.under(name).intersects(usable))
            .reduce((top, next) -> tree.level(next) > tree.level(top) ? next : top)
            .map(top -> tree.under(top).countShared(usable))
            .orElse(0));
  }

  /** All nodes of a job lie under one switch; being connected is not enough. */
  private static int mostUnderOneSwitch(Tree tree, NodeSet usable) {
    int most = 0;
    for (NodeSet under : tree.widestFirst()) {
      if (most >= Math.min(under.size(), usable.size())) {
        break;
      }
      most = Math.max(most, under.countShared(usable));
    }
    return most;
  }

  /** A job takes adjacent nodes of one ring, wrapping round. */
  private static int longestRun(List<Integer> ring, NodeSet usable) {
    int longest = 0;
    int run = 0;
    for (int step = 0; step < 2 * ring.size(); step++) {
      run = usable.contains(ring.get(step % ring.size())) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return Math.min(longest, ring.size());
  }
}
