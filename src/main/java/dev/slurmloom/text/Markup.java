package dev.slurmloom.text;

/** Keeps users' text from becoming markup in SVG and HTML. */
public final class Markup {
  private Markup() {}

  /** Makes any text safe as content or as a quoted attribute, in XML too. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            character -> {
              switch (character) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case '\'' -> escaped.append("&#39;");
                default -> escaped.appendCodePoint(isAllowed(character) ? character : 0xfffd);
              }
            });
    return escaped.toString();
  }

  private static boolean isAllowed(int character) {
    return character == '\n'
        || character == '\t'
        || (character >= ' ' && character < 0xd800)
        || (character >= 0xe000 && character < 0xfffe)
        || character > 0xffff;
  }
}
