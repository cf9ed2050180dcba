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

  static LayoutInput of(List<LayoutUnit> parts) {
    return new LayoutInput(List.copyOf(parts), List.of(), Map.of());
  }

  static List<LayoutUnit> fatTree(int pods, int leaves, int spines) {
    List<LayoutUnit> parts = new ArrayList<>();
    names("leaf", 0, pods * leaves).forEach(name -> parts.add(leaf(name, 4)));
    for (int i = 0; i < pods * spines; i++) {
      parts.add(upper("spine" + i, names("leaf", i / spines * leaves, (i / spines + 1) * leaves)));
    }
    parts.add(upper("core", names("spine", 0, pods * spines)));
    return parts;
  }

  /** Forests, meshes and shared children, and now and then a cycle. */
  static LayoutInput random(Random random) {
    List<LayoutUnit> parts = new ArrayList<>();
    int leaves = 1 + random.nextInt(30);
    names("leaf", 0, leaves).forEach(name -> parts.add(leaf(name, 1 + random.nextInt(6))));
    int uppers = random.nextInt(10);
    for (int i = 0; i < uppers; i++) {
      int from = random.nextInt(parts.size());
      List<String> children = new ArrayList<>();
      parts
          .subList(from, Math.min(parts.size(), from + 1 + random.nextInt(9)))
          .forEach(part -> children.add(part.name()));
      if (i > 0 && random.nextInt(4) == 0) {
        parts.add(upper("switch" + i, parts.getLast().children()));
        continue;
      }
      if (random.nextInt(12) == 0) {
        children.add("switch" + random.nextInt(uppers));
      }
      parts.add(upper("switch" + i, children.stream().distinct().toList()));
    }
    return of(parts);
  }

  static LayoutInput randomlyEdited(LayoutInput outline, Random random, String newName) {
    List<LayoutUnit> parts = new ArrayList<>(outline.parts());
    int index = random.nextInt(parts.size());
    LayoutUnit part = parts.get(index);
    String other = parts.get(random.nextInt(parts.size())).name();
    switch (random.nextInt(5)) {
      case 0 -> {
        return parts.size() == 1 ? outline : without(outline, part.name());
      }
      case 1 -> parts.add(upper(newName, List.of(part.name())));
      case 2 -> {
        parts.add(leaf(newName, 1 + random.nextInt(6)));
        parts.set(index, part.role() == LayoutUnit.Role.CARD ? part : linked(part, newName));
      }
      case 3 -> parts.set(index, linked(part, other));
      default -> parts.set(index, leaf(part.name(), 1 + random.nextInt(12)));
    }
    return of(parts);
  }

  static LayoutUnit linked(LayoutUnit parent, String child) {
    List<String> children = new ArrayList<>(parent.children());
    children.remove(child);
    children.add(child);
    return new LayoutUnit(parent.name(), parent.role(), children, parent.size());
  }

  static LayoutInput without(LayoutInput outline, String name) {
    return of(
        outline.parts().stream()
            .filter(part -> !part.name().equals(name))
            .map(
                part ->
                    new LayoutUnit(
                        part.name(),
                        part.role(),
                        part.children().stream().filter(child -> !child.equals(name)).toList(),
                        part.size()))
            .toList());
  }

  static LayoutInput renamed(LayoutInput outline, String from, String to) {
    return of(
        outline.parts().stream()
            .map(
                part ->
                    new LayoutUnit(
                        part.name().equals(from) ? to : part.name(),
                        part.role(),
                        part.children().stream()
                            .map(child -> child.equals(from) ? to : child)
                            .toList(),
                        part.size()))
            .toList());
  }
}
