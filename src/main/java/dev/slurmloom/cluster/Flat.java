package dev.slurmloom.cluster;

/** No topology: any nodes can share a job. */
public final class Flat extends Topology {
  Flat(TopologyDraft draft) {
    super(draft);
  }
}
