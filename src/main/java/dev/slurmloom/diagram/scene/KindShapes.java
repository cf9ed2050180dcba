package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import java.util.List;
import java.util.stream.IntStream;

/** What differs between the pictures of the kinds of topology. The defaults are those of a tree. */
interface KindShapes {
  static KindShapes of(Topology topology) {
    return switch (topology) {
      case Tree _, Flat _ -> new KindShapes() {};
      case Blocks blocks -> new OfBlocks(blocks);
      case Rings rings -> new OfRings(rings);
      case Toruses toruses -> new OfToruses(toruses);
    };
  }

  /** The cells of a unit's card. */
  default NodeCells cells(TopologyUnit unit) {
    return new NodeCells(unit.nodes().toArray(), unit.unknownNodes(), new NodeCells.Grid());
  }

  /** What stands above an island. */
  default String title(Island island) {
    return island.kind().isEmpty() ? island.label() : island.label() + " · " + island.name();
  }

  /** What stands there when the title does not fit. */
  default String label(Island island, String distinct) {
    return distinct;
  }

  /** The numbers of consecutive cards that are framed together, rising. */
  default List<Integer> frameSpans() {
    return List.of();
  }

  /** The number of nodes that a card is meant to hold, or 0. */
  default int blockSize() {
    return 0;
  }

  record OfBlocks(Blocks blocks) implements KindShapes {
    @Override
    public String title(Island island) {
      return label(island, island.label())
          + (island.kind().isEmpty() ? "" : " · blocks")
          + " of "
          + blockSize();
    }

    @Override
    public String label(Island island, String distinct) {
      return island.kind().isEmpty() ? "Blocks" : distinct;
    }

    @Override
    public List<Integer> frameSpans() {
      return blocks.levels().stream().map(level -> 1 << level).toList();
    }

    @Override
    public int blockSize() {
      return blocks.baseSize();
    }
  }

  record OfRings(Rings rings) implements KindShapes {
    @Override
    public NodeCells cells(TopologyUnit ring) {
      int[] order = rings.order(ring.name()).stream().mapToInt(Integer::intValue).toArray();
      return Math.max(order.length, ring.unknownNodes().size()) <= Rings.MAX_SIZE
          ? new NodeCells(order, ring.unknownNodes(), new NodeCells.Ring())
          : KindShapes.super.cells(ring);
    }
  }

  record OfToruses(Toruses toruses) implements KindShapes {
    @Override
    public String title(Island island) {
      return KindShapes.super.title(island)
          + " · "
          + toruses.shape(island.name()).dims().toString().replace('x', '×');
    }

    /** A torus whose dimensions have little to do with its nodes is shown as a plain card. */
    @Override
    public NodeCells cells(TopologyUnit torus) {
      TorusShape shape = toruses.shape(torus.name());
      TorusPoint dims = shape.dims();
      int count = torus.nodes().size();
      if (dims.volume() <= 0
          || dims.volume() > 4096 + 16L * count
          || shape.cells().size() < count) {
        return KindShapes.super.cells(torus);
      }
      int[] places =
          IntStream.range(0, (int) dims.volume())
              .map(at -> shape.cells().getOrDefault(at, NodeCells.VACANT))
              .toArray();
      return new NodeCells(places, List.of(), new NodeCells.Torus(dims.x(), dims.y(), dims.z()));
    }
  }
}
