package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Outlines, and edits to them, for tests. */
final class Outlines {
  private Outlines() {}

  static LayoutUnit leaf(String name, int rows) {
    return new LayoutUnit(name, LayoutUnit.Role.CARD, List.of(), new Size(148, 54 + 16 * rows));
  }

  static LayoutUnit upper(String name, List<String> children) {
    return new LayoutUnit(name, LayoutUnit.Role.SWITCH, children, new Size(148, 38));
  }

  static List<String> names(String prefix, int from, int to) {
    return IntStream.range(from, to).mapToObj(i -> prefix + i).toList();
  }

  static LayoutInput of(List<LayoutUnit> units) {
    return new LayoutInput(List.copyOf(units), List.of(), Map.of());
  }

  static List<LayoutUnit> fatTree(int pods, int leaves, int spines) {
    List<LayoutUnit> units = new ArrayList<>();
    names("leaf", 0, pods * leaves).forEach(name -> units.add(leaf(name, 4)));
    for (int i = 0; i < pods * spines; i++) {
      units.add(upper("spine" + i, names("leaf", i / spines * leaves, (i / spines + 1) * leaves)));
    }
    units.add(upper("core", names("spine", 0, pods * spines)));
    return units;
  }

  /** Forests, meshes and shared children, and now and then a cycle. */
  static LayoutInput random(Random random) {
    List<LayoutUnit> units = new ArrayList<>();
    int leaves = 1 + random.nextInt(30);
    names("leaf", 0, leaves).forEach(name -> units.add(leaf(name, 1 + random.nextInt(6))));
    int uppers = random.nextInt(10);
    for (int i = 0; i < uppers; i++) {
      int from = random.nextInt(units.size());
      List<String> children = new ArrayList<>();
      units
          .subList(from, Math.min(units.size(), from + 1 + random.nextInt(9)))
          .forEach(unit -> children.add(unit.name()));
      if (i > 0 && random.nextInt(4) == 0) {
        units.add(upper("switch" + i, units.getLast().children()));
        continue;
      }
      if (random.nextInt(12) == 0) {
        children.add("switch" + random.nextInt(uppers));
      }
      units.add(upper("switch" + i, children.stream().distinct().toList()));
    }
    return of(units);
  }

  static LayoutInput randomlyEdited(LayoutInput input, Random random, String newName) {
    List<LayoutUnit> units = new ArrayList<>(input.units());
    int index = random.nextInt(units.size());
    LayoutUnit unit = units.get(index);
    String other = units.get(random.nextInt(units.size())).name();
    switch (random.nextInt(5)) {
      case 0 -> {
        return units.size() == 1 ? input : without(input, unit.name());
      }
      case 1 -> units.add(upper(newName, List.of(unit.name())));
      case 2 -> {
        units.add(leaf(newName, 1 + random.nextInt(6)));
        units.set(index, unit.role() == LayoutUnit.Role.CARD ? unit : linked(unit, newName));
      }
      case 3 -> units.set(index, linked(unit, other));
      default -> units.set(index, leaf(unit.name(), 1 + random.nextInt(12)));
    }
    return of(units);
  }

  static LayoutUnit linked(LayoutUnit parent, String child) {
    List<String> children = new ArrayList<>(parent.children());
    children.remove(child);
    children.add(child);
    return new LayoutUnit(parent.name(), parent.role(), children, parent.size());
  }

  static LayoutInput without(LayoutInput input, String name) {
    return of(
        input.units().stream()
            .filter(unit -> !unit.name().equals(name))
            .map(
                unit ->
                    new LayoutUnit(
                        unit.name(),
                        unit.role(),
                        unit.children().stream().filter(child -> !child.equals(name)).toList(),
                        unit.size()))
            .toList());
  }

  static LayoutInput renamed(LayoutInput input, String from, String to) {
    return of(
        input.units().stream()
            .map(
                unit ->
                    new LayoutUnit(
                        unit.name().equals(from) ? to : unit.name(),
                        unit.role(),
                        unit.children().stream()
                            .map(child -> child.equals(from) ? to : child)
                            .toList(),
                        unit.size()))
            .toList());
  }
}
