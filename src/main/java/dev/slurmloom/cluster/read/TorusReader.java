package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.TopologyBuilder;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Placement;
import dev.slurmloom.cluster.topology.TorusShape.Region;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.YamlNode.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the geometry of one torus, and puts its nodes in their cells. */
record TorusReader(UnitReader units, YamlFields fields) {
  void read(TopologyBuilder topology, String name, Mapping torus) {
    TorusPoint dims = fields.point(torus, "dims").orElse(TorusPoint.ORIGIN);
    if (dims.volume() > Hostlist.MAX_NAMES) {
      throw new LimitException(torus.span(), "the torus is over the limit of 1,000,000 nodes");
    }
    List<Region> regions =
        fields.mappingsUnder(torus, "regions").stream().map(this::region).toList();
    List<Placement> placements =
        fields.mappingsUnder(torus, "placements").stream().map(this::placement).toList();
    Map<Integer, Integer> cells = new HashMap<>();
    List<Region> boxes = new ArrayList<>(regions);
    boxes.add(new Region(torus, TorusPoint.ORIGIN, dims, units.nodeList(torus, "nodes")));
    boxes.forEach(box -> fill(cells, dims, box));
    if (topology.shapes.putIfAbsent(name, new TorusShape(dims, regions, placements, cells))
        == null) {
      NodeSet all =
          NodeSet.unionOf(
              boxes.stream()
                  .map(Region::listed)
                  .filter(Objects::nonNull)
                  .map(NodeList::nodes)
                  .toList());
      topology.change(name, unit -> unit.withNodes(all));
    }
  }

  private Region region(Mapping region) {
    fields.expectKeys(region, "anchor", "dims", "nodes");
    fields.expectText(region, "nodes");
    return new Region(
        region,
        fields.point(region, "anchor").orElse(TorusPoint.ORIGIN),
        fields.point(region, "dims").orElse(TorusPoint.ORIGIN),
        units.nodeList(region, "nodes"));
  }

  private Placement placement(Mapping placement) {
    fields.expectKeys(placement, "dims", "anchor_seed", "anchor_spacing");
    TorusPoint dims = fields.point(placement, "dims").orElse(TorusPoint.ORIGIN);
    return new Placement(
        placement,
        dims,
        fields.point(placement, "anchor_seed").orElse(TorusPoint.ORIGIN),
        fields.point(placement, "anchor_spacing").orElse(dims));
  }

  private void fill(Map<Integer, Integer> cells, TorusPoint torus, Region box) {
    NodeList listed = box.listed();
    if (listed == null || torus.volume() == 0) {
      return;
    }
    for (int i = 0; i < Math.min(listed.names().size(), box.dims().volume()); i++) {
      int node = units.nodes().indexOfHost(listed.names().get(i));
      if (node >= 0) {
        cells.put(torus.indexOf(box.anchor().plus(box.dims().position(i))), node);
      }
    }
  }
}
