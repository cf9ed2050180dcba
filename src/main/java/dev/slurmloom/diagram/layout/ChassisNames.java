package dev.slurmloom.diagram.layout;

import dev.slurmloom.hostlist.NaturalOrder;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** A director switch is one switch for each chip, named for its chassis and slot: core1-L07. */
final class ChassisNames {
  private static final Pattern CHIP = Pattern.compile(".+-[LS]\\d\\d(-U\\d)?");

  private ChassisNames() {}

  /** Puts the chips in a row side by side, by chassis and slot. Other shapes keep their places. */
  static List<Shape> together(List<Shape> row) {
    Iterator<Shape> chips =
        row.stream()
            .filter(ChassisNames::isChip)
            .sorted(
                Comparator.comparing(shape -> shape.members().getFirst(), NaturalOrder::compare))
            .iterator();
    return row.stream().map(shape -> isChip(shape) ? chips.next() : shape).toList();
  }

  private static boolean isChip(Shape shape) {
    return CHIP.matcher(shape.members().getFirst()).matches();
  }
}
