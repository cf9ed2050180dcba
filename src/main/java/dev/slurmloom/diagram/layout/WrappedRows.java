package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;

/** Boxes wrapped into rows in their order, from the origin. */
record WrappedRows(List<Box> boxes, double width, double height) {
  static final WrappedRows NONE = new WrappedRows(List.of(), 0, 0);

  /** The wrapping that, with {@code above} more height, comes closest to the aspect ratio. */
  static WrappedRows shaped(List<Box> items, GroupSpacing spacing, double aspect, double above) {
    double length = 0;
    double heights = 0;
    for (Box item : items) {
      length += item.width() + spacing.across();
      heights += item.height() + spacing.down();
    }
    int estimate = (int) Math.sqrt(length * items.size() / (aspect * heights));
    WrappedRows best = NONE;
    double bestExtent = Double.MAX_VALUE;
    for (int count = Math.max(1, estimate - 1); count <= estimate + 1; count++) {
      WrappedRows rows = wrapped(items, spacing, length / count);
      double extent = Math.max(rows.width / aspect, rows.height + above);
      if (extent < bestExtent) {
        best = rows;
        bestExtent = extent;
      }
    }
    return best;
  }

  /** A row ends with the item that takes it to the length. */
  static WrappedRows wrapped(List<Box> items, GroupSpacing spacing, double length) {
    List<Box> boxes = new ArrayList<>(items.size());
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    for (Box item : items) {
      if (x >= length - 0.5) {
        x = 0;
        y = height + spacing.down();
      }
      boxes.add(item.at(x, y));
      width = Math.max(width, x + item.width());
      height = Math.max(height, y + item.height());
      x += item.width() + spacing.across();
    }
    return new WrappedRows(boxes, width, height);
  }
}
