package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Rings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A job takes adjacent nodes of one ring, wrapping round. */
record RingFit(Rings rings) implements TopologyFit {
  @Override
  public JobSizes sizes(NodeSet usable) {
    return JobSizes.upTo(
        rings.units().stream()
            .mapToInt(ring -> longestRun(rings.order(ring.name()), usable))
            .max()
            .orElse(0));
  }

  @Override
  public Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required) {
    return rings.units().stream().flatMap(ring -> arcs(rings.order(ring.name()), size));
  }

  private static int longestRun(List<Integer> ring, NodeSet usable) {
    int longest = 0;
    int run = 0;
    for (int step = 0; step < 2 * ring.size(); step++) {
      run = usable.contains(ring.get(step % ring.size())) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return Math.min(longest, ring.size());
  }

  private static Stream<NodeSet> arcs(List<Integer> ring, int size) {
    return IntStream.range(0, size <= ring.size() ? ring.size() : 0)
        .mapToObj(
            start ->
                NodeSet.of(
                    IntStream.range(start, start + size)
                        .map(step -> ring.get(step % ring.size()))
                        .toArray()));
  }
}
