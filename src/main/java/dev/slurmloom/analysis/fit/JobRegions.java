package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sets of nodes inside which a topology lets a job of some size lie as it likes. */
public final class JobRegions {
  private JobRegions() {}

  /** Those with enough usable nodes, the required ones among them; the most compact first. */
  public static Stream<NodeSet> of(Topology topology, int size, NodeSet usable, NodeSet required) {
    Stream<NodeSet> regions =
        switch (topology) {
          case Flat _ -> Stream.of(usable);
          case Tree tree -> switches(tree, required);
          case Blocks blocks -> BlockFit.regions(blocks, size, usable, required);
          case Rings rings ->
              rings.units().stream().flatMap(ring -> arcs(rings.order(ring.name()), size));
          case Toruses toruses -> TorusFit.regions(toruses, size);
        };
    return regions
        .filter(region -> region.countShared(usable) >= size && region.containsAll(required))
        .map(region -> region.intersect(usable));
  }

  /** Required nodes fix the top switch: the first of the highest that touch any of them. */
  private static Stream<NodeSet> switches(Tree tree, NodeSet required) {
    List<String> lowestFirst =
        tree.units().stream()
            .map(TopologyUnit::name)
            .sorted(Comparator.comparingInt(tree::level))
            .toList();
    Optional<NodeSet> top =
        lowestFirst.stream()
            .filter(name -> tree.under(name).intersects(required))
            .max(Comparator.comparingInt(tree::level))
            .map(tree::under);
    return lowestFirst.stream()
        .map(tree::under)
        .filter(under -> top.isEmpty() || top.get().containsAll(under));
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
