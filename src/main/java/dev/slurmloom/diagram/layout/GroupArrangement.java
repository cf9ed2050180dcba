package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to arrange an {@link UnplacedGroup}. Arrangements are cheap to compare, and only the best
 * is turned into placed shapes.
 */
record GroupArrangement(
    UnplacedGroup unplaced,
    List<GroupArrangement> children,
    WrappedRows heads,
    WrappedRows rows,
    double headScale,
    Box box) {
  /** A switch's name can be read down to this zoom. */
  private static final double LEGIBLE = 0.66;

  /** The largest share of a group's width that its top switches may take when enlarged. */
  private static final double HEAD_SHARE = 0.85;

  /** Arranges a group, and every group in it, to one aspect ratio. */
  static GroupArrangement of(UnplacedGroup unplaced, double aspect, double scale) {
    List<GroupArrangement> children = new ArrayList<>(unplaced.children().size());
    unplaced.children().forEach(child -> children.add(of(child, aspect, scale)));
    return of(unplaced, children, aspect, scale);
  }

  /**
   * @param scale the inverse of the zoom at which the whole picture will be seen
   */
  static GroupArrangement of(
      UnplacedGroup unplaced, List<GroupArrangement> children, double aspect, double scale) {
    if (children.isEmpty() && unplaced.heads().size() == 1) {
      Box box = unplaced.heads().getFirst().box();
      WrappedRows heads = new WrappedRows(List.of(box), box.width(), box.height());
      return new GroupArrangement(unplaced, children, heads, WrappedRows.NONE, 1, box);
    }
    List<Box> boxes = children.stream().map(GroupArrangement::box).toList();
    WrappedRows rows = rows(boxes, new GroupSpacing(1), aspect, Shape.TITLE_HEIGHT * 2);
    double headScale = headScale(unplaced, rows.width(), scale);
    GroupSpacing spacing = spacing(unplaced, headScale);
    if (headScale > 1) {
      rows = rows(boxes, spacing, aspect, Shape.TITLE_HEIGHT * headScale + spacing.drop());
    }
    List<Box> headBoxes =
        unplaced.heads().stream().map(head -> scaled(head, headScale).box()).toList();
    WrappedRows heads =
        WrappedRows.wrapped(headBoxes, spacing, Math.max(rows.width(), 640 * headScale));
    double drop = headBoxes.isEmpty() || children.isEmpty() ? 0 : spacing.drop();
    Box content =
        new Box(0, 0, Math.max(heads.width(), rows.width()), heads.height() + drop + rows.height());
    Box box = children.isEmpty() ? content : spacing.wrap(content, unplaced.span());
    return new GroupArrangement(unplaced, children, heads, rows, headScale, box);
  }

  private static WrappedRows rows(
      List<Box> boxes, GroupSpacing spacing, double aspect, double above) {
    return boxes.isEmpty() ? WrappedRows.NONE : WrappedRows.shaped(boxes, spacing, aspect, above);
  }

  static double headScale(UnplacedGroup unplaced, double width, double scale) {
    double heads = unplaced.heads().stream().mapToDouble(head -> head.box().width()).sum();
    double fitting = Math.min(HEAD_SHARE * width / Math.max(heads, 150), LEGIBLE * scale);
    return Math.max(1, Math.floor(fitting * 4) / 4);
  }

  /** The caption of a frame of blocks grows as a top switch would. A pod needs less room. */
  static GroupSpacing spacing(UnplacedGroup unplaced, double headScale) {
    return new GroupSpacing(unplaced.heads().isEmpty() ? headScale : Math.pow(headScale, 0.7));
  }

  static Shape scaled(Shape head, double scale) {
    if (head.role() == LayoutUnit.Role.CARD) {
      return head;
    }
    Box box =
        new Box(
            0, 0, Math.rint(head.box().width() * scale), Math.rint(head.box().height() * scale));
    return new Shape(head.members(), head.role(), box, scale);
  }

  /** The group, with its top left corner at the given place. */
  ShapeGroup placed(double left, double top) {
    double x = left - box.x();
    double y = top - box.y();
    GroupSpacing spacing = spacing(unplaced, headScale);
    double width = Math.max(heads.width(), rows.width());
    double headsX = x + Math.rint((width - heads.width()) / 2);
    List<Shape> shapes = new ArrayList<>();
    for (int i = 0; i < unplaced.heads().size(); i++) {
      shapes.add(
          scaled(unplaced.heads().get(i), headScale).at(heads.boxes().get(i).moved(headsX, y)));
    }
    double rowsX = x + Math.rint((width - rows.width()) / 2);
    double rowsY = y + (shapes.isEmpty() ? 0 : heads.height() + spacing.drop());
    List<ShapeGroup> groups = new ArrayList<>();
    for (int i = 0; i < children.size(); i++) {
      Box place = rows.boxes().get(i);
      groups.add(children.get(i).placed(rowsX + place.x(), rowsY + place.y()));
    }
    return ShapeGroup.of(shapes, groups, unplaced.span(), spacing.scale());
  }
}
