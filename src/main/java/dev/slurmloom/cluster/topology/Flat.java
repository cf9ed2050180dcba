package dev.slurmloom.cluster.topology;

/** No topology: any nodes can share a job. */
public final class Flat extends Topology {
  Flat(TopologyBuilder draft) {
    super(draft);
  }
}
