package dev.slurmloom.cluster;

/** A position in a torus, or an extent. */
public record Point(int x, int y, int z) {
  public static final Point ORIGIN = new Point(0, 0, 0);

  public long volume() {
    return (long) x * y * z;
  }

  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y, z + other.z);
  }

  /** Whether no side of this extent is longer than the other's. */
  public boolean fitsIn(Point extent) {
    return x <= extent.x && y <= extent.y && z <= extent.z;
  }

  /** The nth position inside this extent, x varying fastest. */
  public Point position(int index) {
    return new Point(index % x, index / x % y, index / x / y);
  }

  /** The inverse of {@link #position}, wrapping round each side. */
  public int indexOf(Point at) {
    return at.x % x + x * (at.y % y + y * (at.z % z));
  }

  @Override
  public String toString() {
    return x + "x" + y + "x" + z;
  }
}
