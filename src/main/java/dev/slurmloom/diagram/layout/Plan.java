package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;

/** One way to arrange a nest. Plans are cheap to compare; only the best becomes a group. */
record Plan(Nest nest, List<Plan> children, Rows heads, Rows rows, double headScale, Box box) {
  /** A switch's name can be read down to this zoom. */
  private static final double LEGIBLE = 0.66;

  /** The most of a group's width that its enlarged heads take. */
  private static final double HEAD_SHARE = 0.85;

  /** Plans a nest and everything in it to one aspect ratio. */
  static Plan of(Nest nest, double aspect, double scale) {
    List<Plan> children = new ArrayList<>(nest.children().size());
    nest.children().forEach(child -> children.add(of(child, aspect, scale)));
    return of(nest, children, aspect, scale);
  }

  /**
   * @param scale the inverse of the zoom at which the whole picture will be seen
   */
  static Plan of(Nest nest, List<Plan> children, double aspect, double scale) {
    if (children.isEmpty() && nest.heads().size() == 1) {
      Box box = nest.heads().getFirst().box();
      Rows heads = new Rows(List.of(box), box.width(), box.height());
      return new Plan(nest, children, heads, Rows.NONE, 1, box);
    }
    List<Box> boxes = children.stream().map(Plan::box).toList();
    Rows rows = rows(boxes, new Spacing(1), aspect, Shape.TITLE_HEIGHT * 2);
    double headScale = headScale(nest, rows.width(), scale);
    Spacing spacing = spacing(nest, headScale);
    if (headScale > 1) {
      rows = rows(boxes, spacing, aspect, Shape.TITLE_HEIGHT * headScale + spacing.drop());
    }
    List<Box> headBoxes = nest.heads().stream().map(head -> scaled(head, headScale).box()).toList();
    Rows heads = Rows.wrapped(headBoxes, spacing, Math.max(rows.width(), 640 * headScale));
    double drop = headBoxes.isEmpty() || children.isEmpty() ? 0 : spacing.drop();
    Box content =
        new Box(0, 0, Math.max(heads.width(), rows.width()), heads.height() + drop + rows.height());
    Box box = children.isEmpty() ? content : spacing.wrap(content, nest.span());
    return new Plan(nest, children, heads, rows, headScale, box);
  }

  private static Rows rows(List<Box> boxes, Spacing spacing, double aspect, double above) {
    return boxes.isEmpty() ? Rows.NONE : Rows.shaped(boxes, spacing, aspect, above);
  }

  static double headScale(Nest nest, double width, double scale) {
    double heads = nest.heads().stream().mapToDouble(head -> head.box().width()).sum();
    double fitting = Math.min(HEAD_SHARE * width / Math.max(heads, 150), LEGIBLE * scale);
    return Math.max(1, Math.floor(fitting * 4) / 4);
  }

  /** A frame's caption grows as a head would; round a pod, less room looks better. */
  static Spacing spacing(Nest nest, double headScale) {
    return new Spacing(nest.heads().isEmpty() ? headScale : Math.pow(headScale, 0.7));
  }

  static Shape scaled(Shape head, double scale) {
    if (head.role() == Part.Role.CARD) {
      return head;
    }
    Box box =
        new Box(
            0, 0, Math.rint(head.box().width() * scale), Math.rint(head.box().height() * scale));
    return new Shape(head.members(), head.role(), box, scale);
  }

  /** The group, with its top left corner at the given place. */
  Group placed(double left, double top) {
    double x = left - box.x();
    double y = top - box.y();
    Spacing spacing = spacing(nest, headScale);
    double width = Math.max(heads.width(), rows.width());
    double headsX = x + Math.rint((width - heads.width()) / 2);
    List<Shape> shapes = new ArrayList<>();
    for (int i = 0; i < nest.heads().size(); i++) {
      shapes.add(scaled(nest.heads().get(i), headScale).at(heads.boxes().get(i).moved(headsX, y)));
    }
    double rowsX = x + Math.rint((width - rows.width()) / 2);
    double rowsY = y + (shapes.isEmpty() ? 0 : heads.height() + spacing.drop());
    List<Group> groups = new ArrayList<>();
    for (int i = 0; i < children.size(); i++) {
      Box place = rows.boxes().get(i);
      groups.add(children.get(i).placed(rowsX + place.x(), rowsY + place.y()));
    }
    return Group.of(shapes, groups, nest.span(), spacing.scale());
  }
}
