package dev.slurmloom.cluster.read;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Placement;
import dev.slurmloom.cluster.topology.TorusShape.Region;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.syntax.YamlNode.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads toruses: their sides, regions and placements, and the node in each cell. */
final class TorusReader extends KindReader {
  private final Map<String, TorusShape> shapes = new HashMap<>();

  TorusReader(String name, Context context) {
    super(name, TopologyKind.TORUS, context);
  }

  @Override
  Topology build(Topology.Parts parts) {
    return new Toruses(parts, shapes);
  }

  @Override
  List<String> yamlUnitKeys() {
    return List.of(kind.yamlNameKey(), "nodes", "dims", "regions", "placements");
  }

  @Override
  void readYamlUnit(Mapping unit, YamlFields fields) {
    super.readYamlUnit(unit, fields);
    unit.pair(kind.yamlNameKey()).ifPresent(named -> readShape(named.value(), unit, fields));
  }

  @Override
  void takeOff(NodeSet nodes) {
    super.takeOff(nodes);
    shapes.values().forEach(shape -> shape.cells().values().removeIf(nodes::contains));
  }

  @Override
  Optional<String> place(List<String> path, NodeSet nodes) {
    takeOff(nodes);
    TorusShape shape = shapes.get(path.getFirst());
    if (shape == null) {
      return Optional.of("there is no torus " + path.getFirst());
    }
    if (path.size() != 4 || !path.stream().skip(1).allMatch(axis -> axis.matches("\\d{1,5}"))) {
      return Optional.of("a torus takes torus:x:y:z");
    }
    TorusPoint at =
        new TorusPoint(
            Integer.parseInt(path.get(1)),
            Integer.parseInt(path.get(2)),
            Integer.parseInt(path.get(3)));
    if (!at.plus(new TorusPoint(1, 1, 1)).fitsIn(shape.dims())) {
      return Optional.of("the position lies outside the " + shape.dims() + " torus");
    }
    boolean taken =
        nodes.size() > 1
            || shape.cells().putIfAbsent(shape.dims().indexOf(at), nodes.first()) != null;
    if (taken) {
      return Optional.of("another node has that position in the torus");
    }
    putOn(path.getFirst(), nodes);
    return Optional.empty();
  }

  private void readShape(String torusName, Mapping torus, YamlFields fields) {
    TorusPoint dims = fields.point(torus, "dims").orElse(TorusPoint.ORIGIN);
    if (dims.volume() > Hostlist.MAX_NAMES) {
      throw new LimitException(torus.span(), "the torus is over the limit of 1,000,000 nodes");
    }
    List<Region> regions =
        fields.mappingsUnder(torus, "regions").stream()
            .map(region -> region(region, fields))
            .toList();
    List<Placement> placements =
        fields.mappingsUnder(torus, "placements").stream()
            .map(placement -> placement(placement, fields))
            .toList();
    Map<Integer, Integer> cells = new HashMap<>();
    List<Region> boxes = new ArrayList<>(regions);
    boxes.add(new Region(torus, TorusPoint.ORIGIN, dims, nodeList(torus, "nodes")));
    boxes.forEach(box -> fill(cells, dims, box));
    if (shapes.putIfAbsent(torusName, new TorusShape(dims, regions, placements, cells)) == null) {
      NodeSet all =
          NodeSet.unionOf(
              boxes.stream()
                  .map(Region::listed)
                  .filter(Objects::nonNull)
                  .map(NodeList::nodes)
                  .toList());
      change(torusName, unit -> unit.withNodes(all));
    }
  }

  private Region region(Mapping region, YamlFields fields) {
    fields.expectKeys(region, "anchor", "dims", "nodes");
    fields.expectText(region, "nodes");
    return new Region(
        region,
        fields.point(region, "anchor").orElse(TorusPoint.ORIGIN),
        fields.point(region, "dims").orElse(TorusPoint.ORIGIN),
        nodeList(region, "nodes"));
  }

  private static Placement placement(Mapping placement, YamlFields fields) {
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
      int node = context.nodes().indexOfHost(listed.names().get(i));
      if (node >= 0) {
        cells.put(box.positionIn(torus, i), node);
      }
    }
  }
}
