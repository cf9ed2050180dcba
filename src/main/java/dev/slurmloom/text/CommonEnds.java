package dev.slurmloom.text;

/**
 * How much of a text an edit has left alone at each end. The two stretches never overlap.
 *
 * @param head the length of what two texts start with
 * @param tail the length of what they end with
 */
public record CommonEnds(int head, int tail) {
  private static final int LONGEST_STRIDE = 1 << 12;

  /** Compares in strides, which the processor does many times faster than char by char. */
  public static CommonEnds of(String before, String after) {
    int shorter = Math.min(before.length(), after.length());
    int head = 0;
    for (int stride = LONGEST_STRIDE; stride > 0; stride /= 2) {
      while (before.regionMatches(head, after, head, stride)) {
        head += stride;
      }
    }
    int tail = 0;
    for (int stride = LONGEST_STRIDE; stride > 0; stride /= 2) {
      while (head + tail + stride <= shorter
          && before.regionMatches(
              before.length() - tail - stride, after, after.length() - tail - stride, stride)) {
        tail += stride;
      }
    }
    return new CommonEnds(head, tail);
  }
}
