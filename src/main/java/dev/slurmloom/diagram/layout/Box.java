package dev.slurmloom.diagram.layout;

import java.util.Collection;

/** An upright rectangle, with y growing downwards. */
public record Box(double x, double y, double width, double height) {
  public static final Box EMPTY = new Box(0, 0, 0, 0);

  /** The least box that holds them all, or {@link #EMPTY}. */
  public static Box around(Collection<Box> boxes) {
    return boxes.stream().reduce(Box::union).orElse(EMPTY);
  }

  /** The box with these opposite corners. */
  public static Box between(Point one, Point other) {
    return new Box(
        Math.min(one.x(), other.x()),
        Math.min(one.y(), other.y()),
        Math.abs(other.x() - one.x()),
        Math.abs(other.y() - one.y()));
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centreX() {
    return x + width / 2;
  }

  public double centreY() {
    return y + height / 2;
  }

  public double area() {
    return width * height;
  }

  public Box at(double left, double top) {
    return new Box(left, top, width, height);
  }

  public Box moved(double dx, double dy) {
    return at(x + dx, y + dy);
  }

  public Box grown(double margin) {
    return grown(margin, margin);
  }

  public Box grown(double across, double down) {
    return new Box(x - across, y - down, width + 2 * across, height + 2 * down);
  }

  public Box union(Box other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Boxes that only touch do not overlap. */
  public boolean overlaps(Box other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
  }

  public boolean contains(Box other) {
    return contains(other.x, other.y) && contains(other.right(), other.bottom());
  }
}
