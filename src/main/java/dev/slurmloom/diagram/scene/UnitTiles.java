package dev.slurmloom.diagram.scene;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyGraph;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.hostlist.Hostlist;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
      tiles.put(
          ALL_NODES,
          new UnitTile(
              ALL_NODES, UnitTile.Kind.CARD, nodes.present().size(), cells, List.of(), -1));
    }
    Map<String, Integer> cycles = new HashMap<>();
    TopologyGraph graph = topology.graph();
    for (Set<String> cycle : graph.cycles()) {
      int number = cycles.size();
      cycle.forEach(member -> cycles.put(member, number));
    }
    KindShapes shapes = KindShapes.of(topology);
    for (TopologyUnit unit : topology.units()) {
      List<String> children = graph.children(unit.name());
      for (String child : graph.undefinedChildren(unit.name())) {
        tiles.putIfAbsent(
            child, new UnitTile(child, UnitTile.Kind.MISSING, 0, NodeCells.NONE, List.of(), -1));
      }
      NodeCells cells = shapes.cells(unit);
      UnitTile.Kind kind =
          cells.count() == 0 && !children.isEmpty() ? UnitTile.Kind.SWITCH : UnitTile.Kind.CARD;
      String name = unit.name();
      tiles.put(
          name,
          new UnitTile(
              name,
              unit.draft() ? UnitTile.Kind.DRAFT : kind,
              fabric.largestJob(name),
              cells,
              children,
              cycles.getOrDefault(name, -1)));
    }
    return tiles;
  }

  /** The host list of a tile's own nodes. */
  static String hosts(String tile, Topology topology, NodeTable nodes) {
    TopologyUnit unit = topology.unit(tile).orElse(null);
    if (unit == null) {
      return topology instanceof Flat ? nodes.fold(nodes.all()) : "";
    }
    String defined =
        Hostlist.foldInOrder(topology.order(unit.name()).stream().map(nodes::name).toList());
    String unknown = Hostlist.fold(unit.unknownNodes());
    return defined.isEmpty() || unknown.isEmpty() ? defined + unknown : defined + "," + unknown;
  }
}
