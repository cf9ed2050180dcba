package dev.slurmloom.diagram.paint;

/** A face at a size in pixels. Sizes are whole, so that glyph caches last through a zoom. */
public record TextStyle(FontFace face, int size) {
  /** No text is drawn smaller than this; it is left out instead. */
  public static final int SMALLEST = 10;

  private static final String ELLIPSIS = "…";

  public static TextStyle regular(double size) {
    return new TextStyle(FontFace.REGULAR, Math.max(SMALLEST, (int) Math.round(size)));
  }

  public static TextStyle bold(double size) {
    return new TextStyle(FontFace.BOLD, Math.max(SMALLEST, (int) Math.round(size)));
  }

  public double width(String text) {
    double ems = 0;
    for (int i = 0; i < text.length(); i++) {
      ems += face.advance(text.charAt(i));
    }
    return ems * size;
  }

  public boolean fits(String text, double room) {
    return fitting(text, room) == text.length();
  }

  /** The text, or its start and an ellipsis, or nothing if too little of it would be left. */
  public String shorten(String text, double room) {
    if (fits(text, room)) {
      return text;
    }
    int kept = fitting(text, room - width(ELLIPSIS));
    if (kept < 3) {
      return "";
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(kept)) ? kept - 1 : kept)
        + ELLIPSIS;
  }

  /** As {@link #shorten}, but leaves out the start. */
  public String shortenStart(String text, double room) {
    return new StringBuilder(shorten(new StringBuilder(text).reverse().toString(), room))
        .reverse()
        .toString();
  }

  /** As {@link #shorten}, but keeps the end, where numbered names differ. */
  public String shortenName(String name, double room) {
    if (fits(name, room)) {
      return name;
    }
    String numbering = numbering(name);
    if (numbering.startsWith("[")) {
      String stem =
          shorten(name.substring(0, name.length() - numbering.length()), room - width(numbering));
      if (fits(stem + numbering, room)) {
        return stem + numbering;
      }
    }
    int count = name.codePointCount(0, name.length());
    for (int kept = Math.min(count - 1, fitting(name, room) + 2); kept >= 3; kept--) {
      int tail = Math.max(3, kept / 2);
      String shortened =
          name.substring(0, name.offsetByCodePoints(0, kept - tail))
              + ELLIPSIS
              + name.substring(name.offsetByCodePoints(name.length(), -tail));
      if (fits(shortened, room)) {
        return shortened;
      }
    }
    return "";
  }

  /**
   * The number or the bracket that ends a name, which tells it from its neighbours; else the name.
   */
  public static String numbering(String name) {
    if (name.endsWith("]")) {
      return name.substring(Math.max(0, name.lastIndexOf('[')));
    }
    int start = name.length();
    while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
      start--;
    }
    return start == name.length() ? name : name.substring(start);
  }

  /** The first of the wordings that fits, or nothing. */
  public String firstFitting(double room, String... wordings) {
    for (String wording : wordings) {
      if (fits(wording, room)) {
        return wording;
      }
    }
    return "";
  }

  private int fitting(String text, double room) {
    double used = 0;
    for (int i = 0; i < text.length(); i++) {
      used += face.advance(text.charAt(i)) * size;
      if (used > room + 0.01) {
        return i;
      }
    }
    return text.length();
  }
}
