package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.hostlist.Hostlist;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The name on a shape. Names that differ only in their last number are shortened alike, so that a
 * row of them reads evenly.
 *
 * @param widest the longest of those names
 * @param numbered whether there are several, which their numbers alone can tell apart
 */
public record ShapeTitle(String text, String widest, boolean numbered) {
  /** With room for this many ems, part of a name says more than its number. */
  private static final double ROOMY = 7;

  private static final int FEW = 3;

  /** The last digits of a GUID are no number that anyone knows a switch by. */
  private static final Pattern GUID = Pattern.compile("\\p{XDigit}{12}$");

  /** By the name of each shape. */
  static Map<String, ShapeTitle> of(List<Shape> shapes) {
    Map<String, Map<String, String>> families = new HashMap<>();
    for (Shape shape : shapes) {
      String text = shape.isStack() ? Hostlist.fold(shape.members()) : shape.name();
      String stem = stem(text);
      families
          .computeIfAbsent(
              stem.isEmpty() ? " " + text : stem + (shape.isStack() ? "[" : ""),
              _ -> new HashMap<>())
          .put(shape.name(), text);
    }
    Map<String, ShapeTitle> titles = new HashMap<>();
    for (Map<String, String> family : families.values()) {
      String widest =
          Collections.max(family.values(), Comparator.comparingDouble(TextStyle.bold(13)::width));
      family.forEach(
          (name, text) ->
              titles.put(name, new ShapeTitle(text, widest, isKnownByNumber(text, family.size()))));
    }
    return titles;
  }

  /** Among pairs such as rack7-1 and rack7-2, the number that matters is not the last. */
  private static boolean isKnownByNumber(String text, int alike) {
    boolean otherNumbers = alike <= FEW && stem(text).chars().anyMatch(Character::isDigit);
    return alike > 1 && !otherNumbers && (text.length() < 12 || !GUID.matcher(text).find());
  }

  private static String stem(String text) {
    return text.substring(0, text.length() - TextStyle.numbering(text).length());
  }

  public boolean fits(TextStyle type, double room) {
    return type.fits(widest, room);
  }

  /** As much as fits, which may be nothing. */
  public String within(TextStyle type, double room) {
    if (fits(type, room) || !numbered || room > ROOMY * type.size()) {
      return type.shortenName(text, room);
    }
    return type.fits(TextStyle.numbering(widest), room)
        ? type.firstFitting(room, TextStyle.numbering(text))
        : "";
  }
}
