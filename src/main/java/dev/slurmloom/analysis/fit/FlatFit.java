package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import java.util.stream.Stream;

/** Any nodes can share a job. */
record FlatFit() implements TopologyFit {
  @Override
  public JobSizes sizes(NodeSet usable) {
    return JobSizes.upTo(usable.size());
  }

  @Override
  public Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required) {
    return Stream.of(usable);
  }

  @Override
  public boolean isConsulted(Cluster cluster) {
    return false;
  }
}
