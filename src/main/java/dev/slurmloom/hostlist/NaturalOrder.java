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
        String runA = digitsFrom(left, at);
        String runB = digitsFrom(right, at);
        boolean asNumbers = a != '0' && b != '0' && runA.length() != runB.length();
        int order = asNumbers ? runA.length() - runB.length() : runA.compareTo(runB);
        if (order != 0) {
          return order;
        }
        at += runA.length();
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

  private static String digitsFrom(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end);
  }
}
