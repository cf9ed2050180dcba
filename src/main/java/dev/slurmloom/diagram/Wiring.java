package dev.slurmloom.diagram;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Group;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How the links from one group's heads are drawn. Long slanted lines are what costs time and makes
 * a tangle, so only a few links are curves: more run in right angles, and a mesh is one band.
 *
 * @param wires those drawn one by one
 * @param bus the level and upright lines that the routed wires share, in the world
 */
record Wiring(List<Wire> wires, List<Box> bus, @Nullable Band band) {
  static final Wiring NONE = new Wiring(List.of(), List.of(), null);

  private static final int MOST_FANNED = 10;
  private static final int MOST_CURVES = 40;

  /** Many links as one shape, from the heads to the area that holds the children. */
  record Band(Box top, Box floor, List<Link> links, boolean full) {}

  /**
   * @param small whether the whole picture is small enough for curves
   */
  static Wiring of(Group group, Map<String, Tile> tiles, Map<String, Shape> shapes, boolean small) {
    Map<String, Group> tops = new HashMap<>();
    group.children().forEach(child -> child.heads().forEach(head -> tops.put(head.name(), child)));
    Box heads = Box.around(group.heads().stream().map(Shape::box).toList());
    Box floor = Box.around(group.children().stream().map(Group::box).toList());
    List<Wire> regular = new ArrayList<>();
    List<Wire> odd = new ArrayList<>();
    for (Wire wire : wires(group, tiles, shapes)) {
      boolean below = wire.to().box().y() > heads.bottom();
      (below && tops.containsKey(wire.to().name()) ? regular : odd).add(wire);
    }
    boolean single = group.heads().size() == 1;
    boolean fans = small && regular.size() <= MOST_FANNED && !isWrapped(group);
    boolean meshed =
        single
            ? group.heads().getFirst().isStack() && group.children().size() > 1
            : regular.size() > (isWrapped(group) ? MOST_FANNED : MOST_CURVES);
    if (meshed && floor.y() > heads.bottom()) {
      List<Link> links = new ArrayList<>();
      for (Wire wire : regular) {
        links.addAll(wire.links());
        if (wire.to().members().stream().anyMatch(name -> tile(tiles, name).isFaulty())) {
          odd.add(wire);
        }
      }
      long upper = group.heads().stream().mapToInt(head -> head.members().size()).sum();
      long lower = tops.keySet().stream().mapToInt(top -> size(shapes.get(top))).sum();
      Box area = floor.grown(group.spacing().margin() * 0.7);
      return new Wiring(
          odd, List.of(), new Band(heads, area, links, links.size() == upper * lower));
    }
    if (single && !fans && !regular.isEmpty()) {
      return routed(group, regular, odd, tops);
    }
    regular.addAll(odd);
    return new Wiring(regular, List.of(), null);
  }

  private static int size(@Nullable Shape shape) {
    return shape == null ? 0 : shape.members().size();
  }

  private static Tile tile(Map<String, Tile> tiles, String name) {
    return Objects.requireNonNull(tiles.get(name));
  }

  /** Whether a curve to one child might have to pass behind another. */
  private static boolean isWrapped(Group group) {
    List<Box> boxes = group.children().stream().map(Group::box).toList();
    double firstRowEnd = boxes.stream().mapToDouble(Box::bottom).min().orElse(0);
    return boxes.stream()
        .filter(box -> box.y() >= firstRowEnd)
        .anyMatch(low -> boxes.stream().anyMatch(high -> isOver(high, low)));
  }

  private static boolean isOver(Box high, Box low) {
    return high.bottom() <= low.y() && high.x() < low.right() && low.x() < high.right();
  }

  private static List<Wire> wires(Group group, Map<String, Tile> tiles, Map<String, Shape> shapes) {
    List<Wire> wires = new ArrayList<>();
    for (Shape head : group.heads()) {
      Map<String, Wire> byTarget = new LinkedHashMap<>();
      for (String parent : head.members()) {
        Tile upper = tile(tiles, parent);
        for (String child : upper.children()) {
          Shape to = Objects.requireNonNull(shapes.get(child));
          Wire wire = byTarget.get(to.name());
          if (wire == null) {
            wire =
                new Wire(head, to, new ArrayList<>(), kind(upper, tile(tiles, child)), List.of());
            byTarget.put(to.name(), wire);
          }
          wire.links().add(new Link(parent, child));
        }
      }
      wires.addAll(byTarget.values());
    }
    return wires;
  }

  private static Wire.Kind kind(Tile parent, Tile child) {
    if (child.kind() == Tile.Kind.MISSING
        || (parent.cycle() >= 0 && parent.cycle() == child.cycle())) {
      return Wire.Kind.FAULTY;
    }
    boolean draft = parent.kind() == Tile.Kind.DRAFT || child.kind() == Tile.Kind.DRAFT;
    return draft ? Wire.Kind.DRAFT : Wire.Kind.SOUND;
  }

  /** A line runs above each row, and a trunk down the left margin joins the lower ones. */
  private static Wiring routed(
      Group group, List<Wire> regular, List<Wire> odd, Map<String, Group> tops) {
    Box head = group.heads().getFirst().box();
    Map<Double, List<Wire>> rows = new TreeMap<>();
    for (Wire wire : regular) {
      double top = Objects.requireNonNull(tops.get(wire.to().name())).box().y();
      double line = Math.max(head.bottom(), top - group.spacing().down() / 2);
      rows.computeIfAbsent(line, _ -> new ArrayList<>()).add(wire);
    }
    double first = rows.keySet().iterator().next();
    double trunk = group.box().x() + group.spacing().margin() * 0.3;
    List<Wire> wires = new ArrayList<>(odd);
    List<Box> bus =
        new ArrayList<>(List.of(line(head.centreX(), head.bottom(), head.centreX(), first)));
    rows.forEach(
        (y, row) -> {
          double start = y == first ? head.centreX() : trunk;
          Box level = line(start, y, start, y);
          for (Wire wire : row) {
            Box to = wire.to().box();
            List<Spot> route = new ArrayList<>();
            route.add(new Spot(head.centreX(), head.bottom()));
            route.add(new Spot(head.centreX(), first));
            if (y != first) {
              route.addAll(List.of(new Spot(trunk, first), new Spot(trunk, y)));
            }
            route.addAll(List.of(new Spot(to.centreX(), y), new Spot(to.centreX(), to.y())));
            wires.add(wire.routed(route));
            level = level.union(line(to.centreX(), y, to.centreX(), y));
          }
          bus.add(level);
        });
    if (rows.size() > 1) {
      bus.add(line(trunk, first, head.centreX(), first));
      bus.add(line(trunk, first, trunk, bus.get(rows.size()).y()));
    }
    return new Wiring(wires, bus, null);
  }

  private static Box line(double x1, double y1, double x2, double y2) {
    return Box.between(new Spot(x1, y1), new Spot(x2, y2));
  }
}
