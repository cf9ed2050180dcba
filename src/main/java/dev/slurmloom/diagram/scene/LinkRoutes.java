package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.layout.ShapeGroup;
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
public record LinkRoutes(List<LinkLine> wires, List<Box> bus, @Nullable Band band) {
  static final LinkRoutes NONE = new LinkRoutes(List.of(), List.of(), null);

  private static final int MOST_FANNED = 10;
  private static final int MOST_CURVES = 40;

  /**
   * Many links as one shape, from the heads to the area that holds the children.
   *
   * @param possible the links of a full mesh
   */
  public record Band(Box top, Box floor, List<SwitchLink> links, long possible) {
    public boolean isFull() {
      return links.size() == possible;
    }
  }

  /**
   * @param small whether the whole picture is small enough for curves
   */
  static LinkRoutes of(
      ShapeGroup group, Map<String, UnitTile> tiles, Map<String, Shape> shapes, boolean small) {
    Map<String, ShapeGroup> tops = new HashMap<>();
    group.children().forEach(child -> child.heads().forEach(head -> tops.put(head.name(), child)));
    Box heads = Box.around(group.heads().stream().map(Shape::box).toList());
    Box floor = Box.around(group.children().stream().map(ShapeGroup::box).toList());
    List<LinkLine> regular = new ArrayList<>();
    List<LinkLine> odd = new ArrayList<>();
    for (LinkLine wire : wires(group, tiles, shapes)) {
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
      List<SwitchLink> links = new ArrayList<>();
      for (LinkLine wire : regular) {
        links.addAll(wire.links());
        if (wire.to().members().stream().anyMatch(name -> tile(tiles, name).isFaulty())) {
          odd.add(wire);
        }
      }
      long upper = group.heads().stream().mapToInt(head -> head.members().size()).sum();
      long lower = tops.keySet().stream().mapToInt(top -> size(shapes.get(top))).sum();
      Box area = floor.grown(group.spacing().margin() * 0.7);
      return new LinkRoutes(odd, List.of(), new Band(heads, area, links, upper * lower));
    }
    if (single && !fans && !regular.isEmpty()) {
      return routed(group, regular, odd, tops);
    }
    regular.addAll(odd);
    return new LinkRoutes(regular, List.of(), null);
  }

  private static int size(@Nullable Shape shape) {
    return shape == null ? 0 : shape.members().size();
  }

  private static UnitTile tile(Map<String, UnitTile> tiles, String name) {
    return Objects.requireNonNull(tiles.get(name));
  }

  /** Whether a curve to one child might have to pass behind another. */
  private static boolean isWrapped(ShapeGroup group) {
    List<Box> boxes = group.children().stream().map(ShapeGroup::box).toList();
    double firstRowEnd = boxes.stream().mapToDouble(Box::bottom).min().orElse(0);
    return boxes.stream()
        .filter(box -> box.y() >= firstRowEnd)
        .anyMatch(low -> boxes.stream().anyMatch(high -> isOver(high, low)));
  }

  private static boolean isOver(Box high, Box low) {
    return high.bottom() <= low.y() && high.x() < low.right() && low.x() < high.right();
  }

  private static List<LinkLine> wires(
      ShapeGroup group, Map<String, UnitTile> tiles, Map<String, Shape> shapes) {
    List<LinkLine> wires = new ArrayList<>();
    for (Shape head : group.heads()) {
      Map<String, LinkLine> byTarget = new LinkedHashMap<>();
      for (String parent : head.members()) {
        UnitTile upper = tile(tiles, parent);
        for (String child : upper.children()) {
          Shape to = Objects.requireNonNull(shapes.get(child));
          LinkLine wire = byTarget.get(to.name());
          if (wire == null) {
            wire =
                new LinkLine(
                    head, to, new ArrayList<>(), kind(upper, tile(tiles, child)), List.of());
            byTarget.put(to.name(), wire);
          }
          wire.links().add(new SwitchLink(parent, child));
        }
      }
      wires.addAll(byTarget.values());
    }
    return wires;
  }

  private static LinkLine.Kind kind(UnitTile parent, UnitTile child) {
    if (child.kind() == UnitTile.Kind.MISSING
        || (parent.cycle() >= 0 && parent.cycle() == child.cycle())) {
      return LinkLine.Kind.FAULTY;
    }
    boolean draft = parent.kind() == UnitTile.Kind.DRAFT || child.kind() == UnitTile.Kind.DRAFT;
    return draft ? LinkLine.Kind.DRAFT : LinkLine.Kind.SOUND;
  }

  /** A line runs above each row, and a trunk down the left margin joins the lower ones. */
  private static LinkRoutes routed(
      ShapeGroup group, List<LinkLine> regular, List<LinkLine> odd, Map<String, ShapeGroup> tops) {
    Box head = group.heads().getFirst().box();
    Map<Double, List<LinkLine>> rows = new TreeMap<>();
    for (LinkLine wire : regular) {
      double top = Objects.requireNonNull(tops.get(wire.to().name())).box().y();
      double line = Math.max(head.bottom(), top - group.spacing().down() / 2);
      rows.computeIfAbsent(line, _ -> new ArrayList<>()).add(wire);
    }
    double first = rows.keySet().iterator().next();
    double trunk = group.box().x() + group.spacing().margin() * 0.3;
    List<LinkLine> wires = new ArrayList<>(odd);
    List<Box> bus =
        new ArrayList<>(List.of(line(head.centreX(), head.bottom(), head.centreX(), first)));
    rows.forEach(
        (y, row) -> {
          double start = y == first ? head.centreX() : trunk;
          Box level = line(start, y, start, y);
          for (LinkLine wire : row) {
            Box to = wire.to().box();
            List<Point> route = new ArrayList<>();
            route.add(new Point(head.centreX(), head.bottom()));
            route.add(new Point(head.centreX(), first));
            if (y != first) {
              route.addAll(List.of(new Point(trunk, first), new Point(trunk, y)));
            }
            route.addAll(List.of(new Point(to.centreX(), y), new Point(to.centreX(), to.y())));
            wires.add(wire.routed(route));
            level = level.union(line(to.centreX(), y, to.centreX(), y));
          }
          bus.add(level);
        });
    if (rows.size() > 1) {
      bus.add(line(trunk, first, head.centreX(), first));
      bus.add(line(trunk, first, trunk, bus.get(rows.size()).y()));
    }
    return new LinkRoutes(wires, bus, null);
  }

  private static Box line(double x1, double y1, double x2, double y2) {
    return Box.between(new Point(x1, y1), new Point(x2, y2));
  }
}
