package dev.slurmloom.cluster.topology;

import org.jspecify.annotations.Nullable;

/** A vertex of a {@link TopologyGraph}. */
public sealed interface TopologyVertex {
  /**
   * A switch, block, ring or torus, or a name that a switch lists as a child and nothing defines.
   */
  record Unit(String name) implements TopologyVertex {
    // Written out because JGraphT hashes a vertex several times for each edge, and a record's own
    // methods are slow until the JIT has warmed up.
    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Unit unit && name.equals(unit.name);
    }
  }

  /** A group of nodes. {@link Topology#nodesIn} tells which. */
  sealed interface Nodes extends TopologyVertex {}

  /** The nodes directly on one unit. A node on two leaves is in two such groups. */
  record NodesOn(String unit) implements Nodes {
    @Override
    public int hashCode() {
      return ~unit.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof NodesOn group && unit.equals(group.unit);
    }
  }

  /** The nodes that no unit holds. No edge leads here. */
  enum LeftOut implements Nodes {
    NODES
  }
}
