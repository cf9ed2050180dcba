package dev.slurmloom.cluster.topology;

import java.util.stream.IntStream;

/** A position in a torus, or an extent. */
public record TorusPoint(int x, int y, int z) {
  public static final TorusPoint ORIGIN = new TorusPoint(0, 0, 0);

  public long volume() {
    return (long) x * y * z;
  }

  public TorusPoint plus(TorusPoint other) {
    return new TorusPoint(x + other.x, y + other.y, z + other.z);
  }

  /** Whether no side of this extent is longer than the other's. */
  public boolean fitsIn(TorusPoint extent) {
    return x <= extent.x && y <= extent.y && z <= extent.z;
  }

  /** The nth position inside this extent, x varying fastest. */
  public TorusPoint position(int index) {
    return new TorusPoint(index % x, index / x % y, index / x / y);
  }

  /** The inverse of {@link #position}, wrapping round each side. */
  public int indexOf(TorusPoint at) {
    return at.x % x + x * (at.y % y + y * (at.z % z));
  }

  /** The index in this extent of each position in a box, x varying fastest. */
  public IntStream box(TorusPoint anchor, TorusPoint dims) {
    return IntStream.range(0, (int) dims.volume()).map(i -> indexOf(anchor.plus(dims.position(i))));
  }

  @Override
  public String toString() {
    return x + "x" + y + "x" + z;
  }
}
