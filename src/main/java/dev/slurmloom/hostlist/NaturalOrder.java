package dev.slurmloom.hostlist;

/** Byte order, except that digit runs compare as numbers, or digit by digit after a leading 0. */
public final class NaturalOrder {
  private NaturalOrder() {}

  public static int compare(String left, String right) {
    int shared = Math.min(left.length(), right.length());
    int at = 0;
    while (at < shared) {
      char a = left.charAt(at);
      char b = right.charAt(at);
      if (isDigit(a) && isDigit(b)) {
        int endA = digitsEnd(left, at);
        int endB = digitsEnd(right, at);
        if (a != '0' && b != '0' && endA != endB) {
          return endA - endB;
        }
        for (; at < Math.min(endA, endB); at++) {
          if (left.charAt(at) != right.charAt(at)) {
            return left.charAt(at) - right.charAt(at);
          }
        }
        if (endA != endB) {
          return endA - endB;
        }
      } else if (a != b) {
        return a - b;
      } else {
        at++;
      }
    }
    return left.length() - right.length();
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
