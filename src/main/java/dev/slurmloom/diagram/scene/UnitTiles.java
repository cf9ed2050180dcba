package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.hostlist.Hostlist;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes a tile of each unit of a topology, and of each child that is missing. */
final class UnitTiles {
  /** The one card of a flat topology, which is no unit. */
  static final String ALL_NODES = "All nodes";

  private UnitTiles() {}

  /** By name, in file order. */
  static Map<String, UnitTile> of(Fabric fabric, NodeTable nodes) {
    Topology topology = fabric.topology();
    Map<String, UnitTile> tiles = new LinkedHashMap<>();
    if (topology instanceof Flat && nodes.size() > 0) {
      NodeCells cells = new NodeCells(nodes.all().toArray(), List.of(), new NodeCells.Grid());
      String hosts = nodes.fold(nodes.all());
      tiles.put(
          ALL_NODES,
          new UnitTile(
              ALL_NODES, UnitTile.Kind.CARD, nodes.present().size(), hosts, cells, List.of(), -1));
    }
    Map<String, Integer> cycles = new HashMap<>();
    if (topology instanceof Tree tree) {
      tree.graph()
          .cycles()
          .forEach(
              cycle -> {
                int number = cycles.size();
                cycle.forEach(member -> cycles.put(member, number));
              });
    }
    for (TopologyUnit unit : topology.units()) {
      List<String> children = unit.children().stream().distinct().toList();
      for (String child : children) {
        if (topology.unit(child).isEmpty()) {
          tiles.putIfAbsent(
              child,
              new UnitTile(child, UnitTile.Kind.MISSING, 0, "", NodeCells.NONE, List.of(), -1));
        }
      }
      NodeCells cells = cells(topology, unit);
      UnitTile.Kind kind =
          cells.count() == 0 && !children.isEmpty() ? UnitTile.Kind.SWITCH : UnitTile.Kind.CARD;
      String name = unit.name();
      tiles.put(
          name,
          new UnitTile(
              name,
              unit.draft() ? UnitTile.Kind.DRAFT : kind,
              fabric.largestJob(name),
              hosts(unit, nodes),
              cells,
              children,
              cycles.getOrDefault(name, -1)));
    }
    return tiles;
  }

  private static String hosts(TopologyUnit unit, NodeTable nodes) {
    String defined = nodes.fold(unit.nodes());
    String unknown = Hostlist.fold(unit.unknownNodes());
    return defined.isEmpty() || unknown.isEmpty() ? defined + unknown : defined + "," + unknown;
  }

  private static NodeCells cells(Topology topology, TopologyUnit unit) {
    if (topology instanceof Rings rings && rings.order(unit.name()).size() <= Rings.MAX_SIZE) {
      int[] order = rings.order(unit.name()).stream().mapToInt(Integer::intValue).toArray();
      if (unit.unknownNodes().size() <= Rings.MAX_SIZE) {
        return new NodeCells(order, unit.unknownNodes(), new NodeCells.Ring());
      }
    }
    if (topology instanceof Toruses toruses && isDrawable(toruses.shape(unit.name()), unit)) {
      TorusShape shape = toruses.shape(unit.name());
      TorusPoint dims = shape.dims();
      int[] places =
          IntStream.range(0, (int) dims.volume())
              .map(at -> shape.cells().getOrDefault(at, NodeCells.VACANT))
              .toArray();
      return new NodeCells(places, List.of(), new NodeCells.Torus(dims.x(), dims.y(), dims.z()));
    }
    return new NodeCells(unit.nodes().toArray(), unit.unknownNodes(), new NodeCells.Grid());
  }

  /** A torus whose dimensions have little to do with its nodes is shown as a plain card. */
  private static boolean isDrawable(TorusShape shape, TopologyUnit unit) {
    TorusPoint dims = shape.dims();
    double volume = (double) dims.x() * dims.y() * dims.z();
    return Math.min(dims.x(), Math.min(dims.y(), dims.z())) > 0
        && volume <= 4096 + 16.0 * unit.nodes().size()
        && shape.cells().size() >= unit.nodes().size();
  }
}
