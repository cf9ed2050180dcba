package dev.slurmloom.edit.topology;

import dev.slurmloom.cluster.topology.TorusPoint;
import dev.slurmloom.cluster.topology.TorusShape;
import dev.slurmloom.cluster.topology.TorusShape.Region;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.edit.splice.YamlComments;
import dev.slurmloom.edit.splice.YamlPatch;
import dev.slurmloom.edit.splice.YamlText;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.syntax.YamlNode.Mapping;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Writes the nodes of a torus to topology.yaml. Slurm takes {@code nodes} only for a torus that is
 * full, so one with gaps is written as {@code regions}: boxes that cover its nodes.
 */
record TorusWriter(YamlUnitWriter units) {
  private static final String NODES = "nodes";
  private static final String REGIONS = "regions";

  /** Adds a full torus, with placements for one node and for the whole. */
  void add(String name, TorusPoint dims, List<String> nodes) {
    units.add(
        YamlText.map(
            "name",
            name,
            "dims",
            axes(dims),
            NODES,
            Hostlist.foldInOrder(nodes),
            "placements",
            placements(List.of(new TorusPoint(1, 1, 1), dims))));
  }

  /** Takes the name at each position, as the file has it and as it is to be. */
  void update(
      Mapping torus,
      TorusShape shape,
      Map<Integer, String> was,
      NavigableMap<Integer, String> cells) {
    YamlPatch yaml = units.yaml();
    TorusPoint dims = shape.dims();
    boolean full = cells.size() == dims.volume();
    Optional<YamlNode.Entry> regions = torus.entry(REGIONS);
    Optional<YamlNode.Entry> nodes = torus.entry(NODES);
    List<String> names = List.copyOf(cells.values());
    if (full && shape.regions().isEmpty()) {
      yaml.put(
          torus,
          NODES,
          HostlistEditor.setInOrder(torus.pair(NODES).map(Pair::value).orElse(""), names));
    } else if (full
        && was.size() < cells.size()
        && nodes.isEmpty()
        && !hasComments(regions.orElseThrow())) {
      yaml.replace(torus, regions.orElseThrow(), NODES, Hostlist.foldInOrder(names));
    } else if (regions.isEmpty() && nodes.isPresent()) {
      yaml.replace(torus, nodes.get(), REGIONS, boxes(dims, cells));
    } else {
      yaml.remove(torus, NODES);
      updateRegions(torus, shape, cells);
    }
  }

  /** A region that is still full stays where it is written. The others give way to new ones. */
  private void updateRegions(Mapping torus, TorusShape shape, NavigableMap<Integer, String> cells) {
    YamlPatch yaml = units.yaml();
    NavigableMap<Integer, String> rest = new TreeMap<>(cells);
    Map<Span, Boolean> removed = new LinkedHashMap<>();
    boolean isList = torus.get(REGIONS).orElse(null) instanceof YamlNode.Sequence;
    for (Region region : isList ? shape.regions() : List.<Region>of()) {
      List<Integer> positions = shape.dims().box(region.anchor(), region.dims()).boxed().toList();
      if (rest.keySet().containsAll(positions)) {
        String old = region.declaration().pair(NODES).map(Pair::value).orElse("");
        yaml.put(
            region.declaration(),
            NODES,
            HostlistEditor.setInOrder(old, positions.stream().map(rest::remove).toList()));
      } else {
        removed.put(region.declaration().span(), true);
      }
    }
    yaml.changeList(torus, REGIONS, removed, boxes(shape.dims(), rest));
  }

  /**
   * Covers the cells with few regions: from the first cell left, each grows along x, y and then z.
   */
  private static List<Map<String, Object>> boxes(
      TorusPoint torus, NavigableMap<Integer, String> cells) {
    NavigableMap<Integer, String> left = new TreeMap<>(cells);
    List<Map<String, Object>> boxes = new ArrayList<>();
    while (!left.isEmpty()) {
      TorusPoint anchor = torus.position(left.firstKey());
      TorusPoint dims = new TorusPoint(1, 1, 1);
      for (TorusPoint step :
          List.of(new TorusPoint(1, 0, 0), new TorusPoint(0, 1, 0), new TorusPoint(0, 0, 1))) {
        TorusPoint layer = dims;
        for (TorusPoint next = anchor.plus(step);
            next.plus(layer).fitsIn(torus) && torus.box(next, layer).allMatch(left::containsKey);
            next = next.plus(step)) {
          dims = dims.plus(step);
        }
      }
      List<String> names = torus.box(anchor, dims).mapToObj(left::remove).toList();
      boxes.add(
          YamlText.map(
              "anchor", axes(anchor), "dims", axes(dims), NODES, Hostlist.foldInOrder(names)));
    }
    return boxes;
  }

  private static boolean hasComments(YamlNode.Entry entry) {
    Span span = YamlPatch.span(entry);
    return !YamlComments.in(span.source()).subMap(span.start(), span.end()).isEmpty();
  }

  static List<Map<String, Object>> placements(List<TorusPoint> shapes) {
    return shapes.stream().distinct().map(dims -> YamlText.map("dims", axes(dims))).toList();
  }

  static Map<String, Object> axes(TorusPoint point) {
    return YamlText.map("x", point.x(), "y", point.y(), "z", point.z());
  }
}
