package dev.slurmloom.diagram.layout;

/** A place in the world or on the screen. */
public record Point(double x, double y) {
  public double distance(double toX, double toY) {
    return Math.hypot(toX - x, toY - y);
  }
}
