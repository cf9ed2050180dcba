package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.release.Behaviour;
import java.util.stream.Stream;

/** How Slurm fits jobs into one kind of topology, when no setting lets them bypass it. */
public sealed interface TopologyFit permits TreeFit, BlockFit, RingFit, TorusFit, FlatFit {
  static TopologyFit of(Topology topology) {
    return switch (topology) {
      case Tree tree -> new TreeFit(tree);
      case Blocks blocks -> new BlockFit(blocks);
      case Rings rings -> new RingFit(rings);
      case Toruses toruses -> new TorusFit(toruses);
      case Flat _ -> new FlatFit();
    };
  }

  /** The job sizes for which some usable nodes have room. */
  JobSizes sizes(NodeSet usable);

  /** Those of the {@link #sizes} for which Slurm, with a cluster's settings, finds the room. */
  default JobSizes sizesFound(Cluster cluster, NodeSet usable, boolean exclusive) {
    return sizes(usable);
  }

  /** The largest job on the nodes under one unit. */
  default int largestJobUnder(NodeSet nodes) {
    return nodes.size();
  }

  /** The sets of nodes inside which a job of some size may lie as it likes, most compact first. */
  Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required);

  /**
   * The usable part of each candidate that has enough usable nodes, the required ones among them.
   */
  default Stream<NodeSet> regions(int size, NodeSet usable, NodeSet required) {
    return candidateRegions(size, usable, required)
        .filter(region -> region.countShared(usable) >= size && region.containsAll(required))
        .map(region -> region.intersect(usable));
  }

  /** Whether the cluster's select plugin asks this topology where to put jobs. */
  default boolean isConsulted(Cluster cluster) {
    return !cluster.hasSlurmConf() || !cluster.selectType().equals("linear");
  }

  /** Whether a job of one node may run on any node. */
  default boolean skipsOneNodeJobs(Cluster cluster) {
    return cluster.release().has(Behaviour.ONE_NODE_JOB_SKIPS_TOPOLOGY);
  }
}
