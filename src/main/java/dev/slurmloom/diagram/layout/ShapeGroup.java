package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Switches and all that hangs from them: a pod. A leaf is a group with one head and no children,
 * and a frame of blocks is one with no head.
 *
 * @param span how many blocks a full frame holds; 0 for anything else
 * @param scale how much its margins are enlarged
 */
public record ShapeGroup(
    Box box, List<Shape> heads, List<ShapeGroup> children, int span, double scale) {
  static ShapeGroup of(List<Shape> heads, List<ShapeGroup> children, int span, double scale) {
    List<Box> boxes = new ArrayList<>(heads.size() + children.size());
    heads.forEach(head -> boxes.add(head.box()));
    children.forEach(child -> boxes.add(child.box()));
    Box content = Box.around(boxes);
    if (children.isEmpty()) {
      return new ShapeGroup(content, heads, children, span, scale);
    }
    GroupSpacing spacing = new GroupSpacing(scale);
    return new ShapeGroup(spacing.wrap(content, span), heads, children, span, scale);
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  public GroupSpacing spacing() {
    return new GroupSpacing(scale);
  }

  /** Visits the heads, then everything below them. */
  public void forEachShape(Consumer<Shape> visitor) {
    heads.forEach(visitor);
    children.forEach(child -> child.forEachShape(visitor));
  }

  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    forEachShape(shapes::add);
    return shapes;
  }

  ShapeGroup movedTo(Box place) {
    return moved(place.x() - box.x(), place.y() - box.y());
  }

  ShapeGroup moved(double dx, double dy) {
    if (dx == 0 && dy == 0) {
      return this;
    }
    return new ShapeGroup(
        box.moved(dx, dy),
        heads.stream().map(head -> head.at(head.box().moved(dx, dy))).toList(),
        children.stream().map(child -> child.moved(dx, dy)).toList(),
        span,
        scale);
  }
}
