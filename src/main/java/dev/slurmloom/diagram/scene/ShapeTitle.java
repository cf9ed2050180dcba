package dev.slurmloom.diagram.scene;

import dev.slurmloom.diagram.layout.Shape;
import dev.slurmloom.diagram.paint.TextStyle;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name on a shape. Names that differ only in their numbers are shortened alike, so that a row
 * of them reads evenly, and always to the part that differs.
 */
public final class ShapeTitle {
  /** With room for this many ems, part of a name says more than its number. */
  private static final double ROOMY = 7;

  private static final int FEW = 3;

  /** The last digits of a GUID are no number that anyone knows a switch by. */
  static final Pattern GUID = Pattern.compile("\\p{XDigit}{12,}$");

  private static final Pattern NUMBER = Pattern.compile(GUID + "|\\[[^\\]]*]|\\d+");

  /**
   * @param numbered whether their last numbers alone tell them apart
   * @param differing null unless they differ elsewhere too
   */
  private record Family(
      List<String> texts, String widest, boolean numbered, @Nullable RowLabels differing) {
    static Family of(List<String> texts) {
      boolean oneStem = texts.stream().map(ShapeTitle::stem).distinct().count() == 1;
      return new Family(
          texts,
          Collections.max(texts, Comparator.comparingDouble(TextStyle.bold(13)::width)),
          oneStem && isKnownByNumber(texts.getFirst(), texts.size()),
          oneStem ? null : new RowLabels(texts, List.of()));
    }
  }

  private final Family family;
  private final int index;
  private final DistinctNames all;

  private ShapeTitle(Family family, int index, DistinctNames all) {
    this.family = family;
    this.index = index;
    this.all = all;
  }

  /** By the name of each shape. */
  static Map<String, ShapeTitle> of(List<Shape> shapes) {
    Map<String, List<Shape>> families = new HashMap<>();
    List<String> texts = shapes.stream().map(ShapeTitle::text).toList();
    for (int i = 0; i < shapes.size(); i++) {
      families
          .computeIfAbsent(
              NUMBER.matcher(texts.get(i)).replaceAll(shapes.get(i).isStack() ? "[" : "#"),
              _ -> new ArrayList<>())
          .add(shapes.get(i));
    }
    DistinctNames all = new DistinctNames(texts);
    Map<String, ShapeTitle> titles = new HashMap<>();
    for (List<Shape> members : families.values()) {
      Family family = Family.of(members.stream().map(ShapeTitle::text).toList());
      for (int i = 0; i < members.size(); i++) {
        titles.put(members.get(i).name(), new ShapeTitle(family, i, all));
      }
    }
    return titles;
  }

  private static String text(Shape shape) {
    return shape.isStack() ? Hostlist.fold(shape.members()) : shape.name();
  }

  /** Among pairs such as rack7-1 and rack7-2, the number that matters is not the last. */
  private static boolean isKnownByNumber(String text, int alike) {
    boolean otherNumbers = alike <= FEW && stem(text).chars().anyMatch(Character::isDigit);
    return alike > 1 && !otherNumbers && (text.length() < 12 || !GUID.matcher(text).find());
  }

  private static String stem(String text) {
    return text.substring(0, text.length() - TextStyle.numbering(text).length());
  }

  public String text() {
    return family.texts.get(index);
  }

  public boolean fits(TextStyle type, double room) {
    return type.fits(family.widest, room);
  }

  /** As much as fits, which may be nothing. */
  public String within(TextStyle type, double room) {
    List<String> differing =
        family.differing == null ? List.of() : family.differing.fitting(type, room);
    if (!differing.isEmpty()) {
      return differing.get(index);
    }
    if (fits(type, room) || !family.numbered || room > ROOMY * type.size()) {
      return all.shorten(text(), type, room);
    }
    return type.fits(TextStyle.numbering(family.widest), room)
        ? type.firstFitting(room, TextStyle.numbering(text()))
        : "";
  }
}
