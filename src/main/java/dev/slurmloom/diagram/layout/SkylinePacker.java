package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Packs boxes of unlike sizes into a strip: each goes as high, then as far left, as it can. */
final class SkylinePacker {
  private static final double[] WIDTHS = {0.9, 1, 1.06, 1.12, 1.2, 1.3, 1.45, 1.7, 2.2};

  /** Beyond this many boxes, plain rows are as good and far quicker. */
  private static final int MOST = 120;

  private SkylinePacker() {}

  /** The packing that can be shown largest in the window. */
  static WrappedRows pack(List<Box> boxes, double gap, Size window) {
    double aspect = window.width() / window.height();
    if (boxes.size() > MOST) {
      return WrappedRows.shaped(boxes, new GroupSpacing(gap / 12), aspect, 0);
    }
    double area = boxes.stream().mapToDouble(box -> box.grown(gap / 2).area()).sum();
    double widest = boxes.stream().mapToDouble(Box::width).max().orElse(0);
    WrappedRows best = strip(boxes, gap, Double.MAX_VALUE);
    for (double share : WIDTHS) {
      WrappedRows packed = strip(boxes, gap, Math.max(widest, Math.sqrt(area * aspect) * share));
      if (window.zoomToFit(packed.width(), packed.height())
          > window.zoomToFit(best.width(), best.height())) {
        best = packed;
      }
    }
    return best;
  }

  private static WrappedRows strip(List<Box> boxes, double gap, double limit) {
    NavigableMap<Double, Double> depths = new TreeMap<>();
    depths.put(0.0, 0.0);
    List<Box> placed = new ArrayList<>();
    for (Box box : boxes) {
      Box best = box.at(0, Double.MAX_VALUE);
      for (double x : depths.headMap(limit - box.width(), true).keySet()) {
        double y = 0;
        for (double depth : depths.subMap(x, x + box.width() + gap).values()) {
          y = Math.max(y, depth);
        }
        if (y < best.y()) {
          best = box.at(x, y);
        }
      }
      double end = best.right() + gap;
      depths.put(end, depths.floorEntry(end).getValue());
      depths.subMap(best.x(), end).clear();
      depths.put(best.x(), best.bottom() + gap);
      placed.add(best);
    }
    Box all = Box.around(placed);
    return new WrappedRows(placed, all.width(), all.height());
  }
}
