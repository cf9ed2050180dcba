package dev.slurmloom.diagram.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;

/**
 * Turns any graph of parts into nested groups. Going up level by level, switches that share
 * something below them become the heads of one group, so no link ever leaves its group.
 */
final class GroupNester {
  private final List<LayoutUnit> parts;
  private final int[][] children;
  private final int[] stackOf;
  private final UnionFind<Integer> joined;
  private final Map<Integer, Built> built = new HashMap<>();

  /** A nest, with the position in the file of its first leaf. */
  private record Built(UnplacedGroup nest, int order) {}

  private GroupNester(List<LayoutUnit> parts) {
    this.parts = parts;
    Map<String, Integer> index = new HashMap<>();
    parts.forEach(part -> index.put(part.name(), index.size()));
    children =
        parts.stream()
            .map(part -> part.children().stream().mapToInt(index::get).toArray())
            .toArray(int[][]::new);
    stackOf = IntStream.range(0, parts.size()).toArray();
    joined = new UnionFind<>(IntStream.range(0, parts.size()).boxed().collect(Collectors.toSet()));
  }

  /** One nest for each connected set of parts, in file order. */
  static List<UnplacedGroup> of(LayoutInput outline) {
    if (outline.parts().isEmpty()) {
      return List.of();
    }
    return outline.frameSpans().isEmpty()
        ? new GroupNester(outline.parts()).nest()
        : frames(outline);
  }

  private static List<UnplacedGroup> frames(LayoutInput outline) {
    List<UnplacedGroup> nests = new ArrayList<>();
    for (LayoutUnit part : outline.parts()) {
      nests.add(new UnplacedGroup(List.of(UnplacedGroup.shapeOf(List.of(part))), List.of(), 0));
    }
    int held = 1;
    for (int span : outline.frameSpans()) {
      if (span > held && nests.size() > 1) {
        List<UnplacedGroup> framed = new ArrayList<>();
        for (int from = 0; from < nests.size(); from += span / held) {
          int to = Math.min(nests.size(), from + span / held);
          framed.add(new UnplacedGroup(List.of(), nests.subList(from, to), span));
        }
        nests = framed;
        held = span;
      }
    }
    return nests.size() == 1 ? nests : List.of(new UnplacedGroup(List.of(), nests, 0));
  }

  private List<UnplacedGroup> nest() {
    int[] levels = UnitLevels.of(children);
    Map<Integer, List<Integer>> byLevel = new TreeMap<>();
    for (int part = 0; part < levels.length; part++) {
      byLevel.computeIfAbsent(levels[part], _ -> new ArrayList<>()).add(part);
    }
    // A link that closes a cycle points upwards, so it is joined when its upper end is reached.
    Map<Integer, List<Integer>> closing = new HashMap<>();
    for (int part = 0; part < levels.length; part++) {
      for (int child : children[part]) {
        if (levels[child] > levels[part]) {
          closing.computeIfAbsent(child, _ -> new ArrayList<>()).add(part);
        }
      }
    }
    byLevel.values().forEach(level -> addLevel(level, levels, closing));
    return built.values().stream()
        .sorted(Comparator.comparingInt(Built::order))
        .map(Built::nest)
        .toList();
  }

  private void addLevel(List<Integer> level, int[] levels, Map<Integer, List<Integer>> closing) {
    Map<Integer, Set<Integer>> below = new HashMap<>();
    for (int part : level) {
      Set<Integer> groups = new LinkedHashSet<>();
      for (int child : children[part]) {
        if (levels[child] <= levels[part]) {
          groups.add(joined.find(child));
        }
      }
      closing.getOrDefault(part, List.of()).forEach(lower -> groups.add(joined.find(lower)));
      below.put(part, groups);
    }
    below.forEach((part, groups) -> groups.forEach(group -> joined.union(part, group)));
    Map<Integer, List<Integer>> headsByGroup = new LinkedHashMap<>();
    for (int part : level) {
      headsByGroup.computeIfAbsent(joined.find(part), _ -> new ArrayList<>()).add(part);
    }
    headsByGroup.forEach((group, heads) -> built.put(group, build(heads, below)));
  }

  private Built build(List<Integer> heads, Map<Integer, Set<Integer>> below) {
    List<List<Integer>> stacks = stack(heads);
    List<Integer> groups =
        heads.stream()
            .flatMap(head -> below.getOrDefault(head, Set.of()).stream())
            .distinct()
            .filter(built::containsKey)
            .sorted(Comparator.comparingInt(this::orderOf))
            .toList();
    int order = groups.isEmpty() ? heads.getFirst() : orderOf(groups.getFirst());
    BarycentreOrder.Order<List<Integer>, Integer> sorted =
        BarycentreOrder.order(
            stacks, groups, stack -> below.getOrDefault(stack.getFirst(), Set.of()));
    List<Shape> shapes =
        sorted.upper().stream()
            .map(stack -> UnplacedGroup.shapeOf(stack.stream().map(parts::get).toList()))
            .toList();
    List<UnplacedGroup> nests =
        sorted.lower().stream().map(built::remove).map(Built::nest).toList();
    return new Built(new UnplacedGroup(ChassisNames.together(shapes), nests, 0), order);
  }

  private int orderOf(int group) {
    Built found = built.get(group);
    return found == null ? group : found.order();
  }

  /** Switches are equivalent when the same shapes are below them, as then the same nodes are. */
  private List<List<Integer>> stack(List<Integer> heads) {
    Map<List<Integer>, List<Integer>> stacks = new LinkedHashMap<>();
    for (int head : heads) {
      List<Integer> key =
          parts.get(head).role() == LayoutUnit.Role.SWITCH && children[head].length > 0
              ? IntStream.of(children[head])
                  .map(c -> stackOf[c])
                  .sorted()
                  .distinct()
                  .boxed()
                  .toList()
              : List.of(-1 - head);
      stacks.computeIfAbsent(key, _ -> new ArrayList<>()).add(head);
    }
    stacks.values().forEach(stack -> stack.forEach(member -> stackOf[member] = stack.getFirst()));
    return List.copyOf(stacks.values());
  }
}
