package dev.slurmloom.diagram.draw;

import dev.slurmloom.diagram.layout.Box;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * Shares a box out among runs of like nodes, from left to right. A run that must be seen is
 * widened, and later ones of its colour pay for that, so that the colour keeps its true share.
 */
final class ColourStrip {
  private final Box box;
  private final double pitch;
  private final double least;
  private final ObjIntConsumer<Box> fill;

  /** By colour, the pixels that it has had beyond its share. */
  private final Map<Integer, Double> ahead = new HashMap<>();

  private int seen;
  private int runStart;
  private int colour;
  private boolean standsOut;
  private double from;

  ColourStrip(Box box, int nodes, ObjIntConsumer<Box> fill) {
    this.box = box;
    this.fill = fill;
    pitch = box.width() / Math.max(1, nodes);
    least = box.width() < 20 ? 1 : 2;
    from = box.x();
  }

  void startRun(int next, boolean mustBeSeen) {
    if (seen > runStart) {
      double last = box.right() - (mustBeSeen ? least : 0);
      double end = Math.max(from, Math.min(last, Math.rint(box.x() + seen * pitch)));
      paintTo(standsOut ? from + allowed(end - from) : end);
    }
    runStart = seen;
    colour = next;
    standsOut = mustBeSeen;
  }

  void addNode() {
    seen++;
  }

  void finish() {
    if (seen > runStart) {
      from = Math.min(from, box.right() - (standsOut ? least : 0));
      paintTo(box.right());
    }
  }

  private double allowed(double natural) {
    double share = (seen - runStart) * pitch;
    double excess = ahead.getOrDefault(colour, 0.0) - share;
    double width = excess < 0 || share >= 1 ? Math.max(natural, excess < 0 ? least : 1) : 0;
    ahead.put(colour, excess + width);
    return width;
  }

  private void paintTo(double wanted) {
    double to = Math.min(wanted, box.right());
    if (to > from) {
      fill.accept(new Box(from, box.y(), to - from, box.height()), colour);
      from = to;
    }
  }
}
