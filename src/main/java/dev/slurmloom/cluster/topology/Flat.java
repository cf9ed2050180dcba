package dev.slurmloom.cluster.topology;

import dev.slurmloom.cluster.nodes.NodeSet;

/** No topology: any nodes can share a job. */
public final class Flat extends Topology {
  public Flat(Parts parts) {
    super(parts);
  }

  /** A design with no topology gets a tree with its first switch. */
  @Override
  public TopologyKind unitKind() {
    return TopologyKind.TREE;
  }

  /** One that topology.yaml declares flat stays so. */
  @Override
  public boolean takesUnits() {
    return entry().isEmpty();
  }

  @Override
  public NodeSet leftOut() {
    return NodeSet.EMPTY;
  }
}
