package dev.slurmloom.analysis.fit;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Placement;
import dev.slurmloom.cluster.topology.Toruses;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The job sizes that fit in toruses: those of the placements that are whole at some anchor. */
record TorusFit(Toruses toruses) implements TopologyFit {
  @Override
  public int largestJobUnder(NodeSet nodes) {
    return sizes(nodes).largest();
  }

  @Override
  public boolean skipsOneNodeJobs(Cluster cluster) {
    return false;
  }

  @Override
  public JobSizes sizes(NodeSet usable) {
    BitSet sizes = new BitSet();
    for (TopologyUnit torus : toruses.units()) {
      TorusShape shape = toruses.shape(torus.name());
      for (Placement placement : shape.placements()) {
        TorusPoint dims = placement.dims();
        boolean possible =
            dims.volume() > 0
                && dims.fitsIn(shape.dims())
                && dims.volume() <= torus.nodes().countShared(usable);
        if (possible
            && anchors(shape, placement).anyMatch(anchor -> isWhole(shape, anchor, dims, usable))) {
          sizes.set((int) dims.volume());
        }
      }
    }
    return new JobSizes(sizes);
  }

  /** The nodes of each placement of one size, at each of its anchors. */
  @Override
  public Stream<NodeSet> candidateRegions(int size, NodeSet usable, NodeSet required) {
    return toruses.units().stream()
        .map(torus -> toruses.shape(torus.name()))
        .flatMap(
            shape ->
                shape.placements().stream()
                    .filter(
                        placement ->
                            placement.dims().volume() == size
                                && placement.dims().fitsIn(shape.dims()))
                    .flatMap(
                        placement ->
                            anchors(shape, placement)
                                .map(anchor -> nodesAt(shape, anchor, placement.dims()))));
  }

  private static NodeSet nodesAt(TorusShape shape, TorusPoint anchor, TorusPoint dims) {
    return NodeSet.of(cells(shape, anchor, dims).filter(node -> node >= 0).toArray());
  }

  /** The node in each cell of a box, or -1. */
  private static IntStream cells(TorusShape shape, TorusPoint anchor, TorusPoint dims) {
    return shape.dims().box(anchor, dims).map(at -> shape.cells().getOrDefault(at, -1));
  }

  /** Anchors step round each side until they are back at the seed, which may take several laps. */
  private static Stream<TorusPoint> anchors(TorusShape shape, Placement placement) {
    TorusPoint spacing = placement.anchorSpacing();
    TorusPoint dims = placement.dims();
    TorusPoint torus = shape.dims();
    TorusPoint step =
        new TorusPoint(
            step(spacing.x(), dims.x(), torus.x()),
            step(spacing.y(), dims.y(), torus.y()),
            step(spacing.z(), dims.z(), torus.z()));
    TorusPoint grid =
        new TorusPoint(torus.x() / step.x(), torus.y() / step.y(), torus.z() / step.z());
    return IntStream.range(0, (int) grid.volume())
        .mapToObj(grid::position)
        .map(
            at ->
                placement
                    .anchorSeed()
                    .plus(new TorusPoint(at.x() * step.x(), at.y() * step.y(), at.z() * step.z())));
  }

  private static int step(int spacing, int size, int side) {
    return BigInteger.valueOf(spacing > 0 ? spacing : size)
        .gcd(BigInteger.valueOf(side))
        .intValue();
  }

  private static boolean isWhole(
      TorusShape shape, TorusPoint anchor, TorusPoint dims, NodeSet usable) {
    Set<Integer> seen = new HashSet<>();
    return cells(shape, anchor, dims).allMatch(node -> usable.contains(node) && seen.add(node));
  }
}
