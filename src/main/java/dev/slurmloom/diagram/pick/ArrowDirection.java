package dev.slurmloom.diagram.pick;

import dev.slurmloom.diagram.layout.Box;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The four ways in which the arrow keys move. */
public enum ArrowDirection {
  LEFT(-1, 0),
  RIGHT(1, 0),
  UP(0, -1),
  DOWN(0, 1);

  private final int dx;
  private final int dy;

  ArrowDirection(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }

  /** The candidate that lies next in this direction. */
  public <T> Optional<T> next(Box from, Stream<T> candidates, Function<T, Box> place) {
    return candidates
        .filter(each -> gap(from, place.apply(each)) > -0.5)
        .min(Comparator.comparingDouble(each -> effort(from, place.apply(each))));
  }

  private double gap(Box from, Box to) {
    return switch (this) {
      case LEFT -> from.x() - to.right();
      case RIGHT -> to.x() - from.right();
      case UP -> from.y() - to.bottom();
      case DOWN -> to.y() - from.bottom();
    };
  }

  private double effort(Box from, Box to) {
    double clear =
        dx == 0
            ? Math.max(LEFT.gap(from, to), RIGHT.gap(from, to))
            : Math.max(UP.gap(from, to), DOWN.gap(from, to));
    double offCentre = dx == 0 ? to.centreX() - from.centreX() : to.centreY() - from.centreY();
    // Rows are what the eye follows, so a step sideways keeps to its row however far it must go.
    double weight = dx == 0 ? 0.3 : 1000;
    return gap(from, to) + weight * Math.max(0, clear) + Math.abs(offCentre) / 100;
  }
}
