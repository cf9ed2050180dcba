package dev.slurmloom.cluster.topology;

/** A vertex of a {@link TopologyGraph}. */
public sealed interface TopologyVertex {
  /**
   * A switch, block, ring or torus, or a name that a switch lists as a child and nothing defines.
   */
  record Unit(String name) implements TopologyVertex {}

  /** A group of nodes. {@link Topology#nodesIn} tells which. */
  sealed interface Nodes extends TopologyVertex {}

  /** The nodes directly on one unit. A node on two leaves is in two such groups. */
  record NodesOn(String unit) implements Nodes {}

  /** The nodes that no unit holds. No edge leads here. */
  record LeftOut() implements Nodes {}
}
