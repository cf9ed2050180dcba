package dev.slurmloom.diagram.cabling;

import dev.slurmloom.diagram.layout.Box;
import dev.slurmloom.diagram.layout.Point;
import java.util.ArrayList;
import java.util.List;

/** Pods wrapped into rows, as words are into lines. They have no place yet. */
record PodRows(List<List<MeasuredPod>> rows, double width, double height, double gap) {
  /** In rows of even length, which together are about {@code aspect} times as wide as high. */
  static PodRows toAspect(List<MeasuredPod> items, double aspect) {
    double gap =
        CablingLayout.MARGIN
            * Math.max(1, items.stream().mapToDouble(MeasuredPod::width).average().orElse(0) / 500);
    double length = items.stream().mapToDouble(item -> item.width() + gap).sum();
    double high = items.stream().mapToDouble(MeasuredPod::height).average().orElse(1);
    int lines =
        Math.clamp(Math.round(Math.sqrt(length / high / aspect)), 1, Math.max(1, items.size()));
    PodRows rows = toWidth(items, length / lines, gap);
    for (double slack = 1.03; rows.rows().size() > lines; slack *= 1.03) {
      rows = toWidth(items, slack * length / lines, gap);
    }
    return rows;
  }

  static PodRows toWidth(List<MeasuredPod> items, double limit, double gap) {
    List<List<MeasuredPod>> rows = new ArrayList<>();
    double used = Double.POSITIVE_INFINITY;
    double width = 0;
    for (MeasuredPod item : items) {
      if (used + item.width() > limit) {
        rows.add(new ArrayList<>());
        used = 0;
      }
      rows.getLast().add(item);
      width = Math.max(width, used + item.width());
      used += item.width() + gap;
    }
    return new PodRows(
        rows,
        width,
        Math.max(0, rows.stream().mapToDouble(row -> tallest(row) + gap).sum() - gap),
        gap);
  }

  private static double tallest(List<MeasuredPod> row) {
    return row.stream().mapToDouble(MeasuredPod::height).max().orElse(0);
  }

  /** Puts the pods down, from the top left corner of a box. */
  List<PodPlace> place(Box box) {
    List<PodPlace> placed = new ArrayList<>();
    double y = box.y();
    for (List<MeasuredPod> row : rows) {
      double x = box.x();
      for (MeasuredPod item : row) {
        placed.add(item.place().apply(new Point(x, y)));
        x += item.width() + gap;
      }
      y += tallest(row) + gap;
    }
    return placed;
  }
}
