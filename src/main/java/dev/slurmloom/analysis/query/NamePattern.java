package dev.slurmloom.analysis.query;

/** A name in which {@code *} stands for any text, and {@code ?} for one character. */
record NamePattern(String text) {
  static boolean isWild(String text) {
    return text.indexOf('*') >= 0 || text.indexOf('?') >= 0;
  }

  /** Goes back only to the last star, so that no pattern is slow. */
  boolean matches(String name) {
    int at = 0;
    int star = -1;
    int resume = 0;
    for (int in = 0; in < name.length(); ) {
      if (at < text.length() && text.charAt(at) == '*') {
        star = ++at;
        resume = in;
      } else if (at < text.length()
          && (text.charAt(at) == '?' || text.charAt(at) == name.charAt(in))) {
        at++;
        in++;
      } else if (star >= 0) {
        at = star;
        in = ++resume;
      } else {
        return false;
      }
    }
    while (at < text.length() && text.charAt(at) == '*') {
      at++;
    }
    return at == text.length();
  }
}
