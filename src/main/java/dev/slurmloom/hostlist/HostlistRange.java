package dev.slurmloom.hostlist;

/**
 * One range inside a bracket, with its place in the list's text.
 *
 * @param width the length of the lower bound as written; every number is padded to it
 */
public record HostlistRange(long low, long high, int width, int start, int end) {
  public long size() {
    return high - low + 1;
  }

  public String spell(long number) {
    String digits = Long.toUnsignedString(number);
    return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
  }
}
