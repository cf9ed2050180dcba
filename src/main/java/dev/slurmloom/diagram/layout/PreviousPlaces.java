package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where each unit was before an edit, under whatever name it had then. */
final class PreviousPlaces {
  private final Layout layout;
  private final Map<String, Shape> shapes = new HashMap<>();
  private final Map<String, GroupSpacing> spacings = new HashMap<>();
  private final Map<String, String> formerNames = new HashMap<>();
  private final Map<String, Set<String>> formerParents;
  private final Map<String, Set<String>> parents;

  PreviousPlaces(Layout layout, LayoutInput edited) {
    this.layout = layout;
    layout.regions().forEach(region -> remember(region.root()));
    findRenames(edited);
    formerParents = parents(layout.input());
    parents = parents(edited);
  }

  private void remember(ShapeGroup group) {
    for (Shape head : group.heads()) {
      head.members().forEach(member -> shapes.put(member, head));
      if (!group.isLeaf()) {
        head.members().forEach(member -> spacings.put(member, group.spacing()));
      }
    }
    group.children().forEach(this::remember);
  }

  /** A new name at the place in the file where an old one has gone is taken for a rename. */
  private void findRenames(LayoutInput edited) {
    List<LayoutUnit> before = layout.input().units();
    Set<String> names = edited.units().stream().map(LayoutUnit::name).collect(Collectors.toSet());
    for (int i = 0; before.size() == edited.units().size() && i < before.size(); i++) {
      String name = edited.units().get(i).name();
      if (!shapes.containsKey(name) && !names.contains(before.get(i).name())) {
        formerNames.put(name, before.get(i).name());
      }
    }
  }

  private static Map<String, Set<String>> parents(LayoutInput input) {
    Map<String, Set<String>> parents = new HashMap<>();
    for (LayoutUnit unit : input.units()) {
      for (String child : unit.children()) {
        parents.computeIfAbsent(child, _ -> new HashSet<>()).add(unit.name());
      }
    }
    return parents;
  }

  private String formerName(String name) {
    return formerNames.getOrDefault(name, name);
  }

  @Nullable Shape formerShape(List<String> members) {
    return members.stream()
        .map(member -> shapes.get(formerName(member)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  Optional<GroupSpacing> formerSpacing(UnplacedGroup unplaced) {
    return unplaced.heads().stream()
        .flatMap(head -> head.members().stream())
        .map(member -> spacings.get(formerName(member)))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Whether the unit has left all of its parents, or has gained its first. */
  boolean relinked(String name) {
    Set<String> before = formerParents.getOrDefault(formerName(name), Set.of());
    Set<String> now = parents.getOrDefault(name, Set.of());
    return !before.equals(now)
        && Collections.disjoint(before, now.stream().map(this::formerName).toList());
  }

  /** The former regions, pods and shapes round a box, which it had better not grow into. */
  List<Box> surroundings(Box box) {
    List<Box> around = new ArrayList<>();
    for (IslandRegion region : layout.regions()) {
      if (region.box().overlaps(box)) {
        addSurroundings(region.root(), box, around);
      } else {
        around.add(region.box().grown(IslandRegion.gap(layout.scale()) - 1));
      }
    }
    return around;
  }

  private static void addSurroundings(ShapeGroup group, Box box, List<Box> around) {
    for (ShapeGroup child : group.children()) {
      if (child.box().overlaps(box)) {
        addSurroundings(child, box, around);
      } else if (!child.isLeaf()) {
        around.add(child.box());
      }
    }
  }
}
