package dev.slurmloom.diagram.paint;

import static java.util.Objects.requireNonNull;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The shapes of a face's letters. Java2D's own text needs fontconfig and an installed font, which a
 * head node may lack.
 */
final class GlyphOutlines {
  private final FontFace face;
  private final Map<Character, String> segments = new HashMap<>();
  private final Map<Character, Path2D> outlines = new HashMap<>();

  GlyphOutlines(FontFace face) {
    this.face = face;
    for (String line : face.outlines().lines().toList()) {
      segments.put((char) Integer.parseInt(line.split(",", 2)[0]), line);
    }
  }

  private static Path2D path(String line) {
    List<String> parts = List.of(line.split(",", -1));
    Path2D path = new Path2D.Float();
    for (String segment : parts.subList(1, parts.size())) {
      double[] at =
          Arrays.stream(segment.split(" ", -1)).skip(1).mapToDouble(Double::parseDouble).toArray();
      switch (segment.charAt(0)) {
        case 'M' -> path.moveTo(at[0], at[1]);
        case 'L' -> path.lineTo(at[0], at[1]);
        case 'Q' -> path.quadTo(at[0], at[1], at[2], at[3]);
        case 'C' -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        default -> path.closePath();
      }
    }
    return path;
  }

  boolean canDraw(String text) {
    return text.chars().allMatch(character -> segments.containsKey((char) character));
  }

  /** A character that the face lacks is drawn as a question mark. */
  Path2D outline(String text, double x, double baseline, int size) {
    Path2D line = new Path2D.Float();
    AffineTransform place = new AffineTransform(size / 1000.0, 0, 0, size / 1000.0, x, baseline);
    for (int i = 0; i < text.length(); i++) {
      char shown = segments.containsKey(text.charAt(i)) ? text.charAt(i) : '?';
      Path2D letter =
          outlines.computeIfAbsent(shown, _ -> path(requireNonNull(segments.get(shown))));
      line.append(letter.getPathIterator(place), false);
      place.translate(face.advance(text.charAt(i)) * 1000, 0);
    }
    return line;
  }
}
