package dev.slurmloom.diagram.layout;

import java.util.List;

/**
 * A {@link ShapeGroup} before it has a place.
 *
 * @param heads shapes at their natural size
 */
record UnplacedGroup(List<Shape> heads, List<UnplacedGroup> children, int span) {
  static Shape shapeOf(List<LayoutUnit> members) {
    LayoutUnit first = members.getFirst();
    Size size = first.size();
    if (members.size() > 1) {
      double widest = members.stream().mapToDouble(unit -> unit.size().width()).max().orElse(0);
      size = Shape.stackSize(members.size(), widest);
    }
    Box box = new Box(0, 0, size.width(), size.height());
    return new Shape(members.stream().map(LayoutUnit::name).toList(), first.role(), box, 1);
  }
}
