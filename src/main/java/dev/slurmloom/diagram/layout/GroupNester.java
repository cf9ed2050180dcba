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
 * Turns any graph of units into nested groups. Going up level by level, switches that share
 * something below them become the heads of one group, so no link ever leaves its group.
 */
final class GroupNester {
  private final List<LayoutUnit> units;
  private final int[][] children;
  private final int[] stackOf;
  private final UnionFind<Integer> joined;
  private final Map<Integer, Built> built = new HashMap<>();

  /** A group, with the position in the file of its first leaf. */
  private record Built(UnplacedGroup unplaced, int order) {}

  private GroupNester(List<LayoutUnit> units) {
    this.units = units;
    Map<String, Integer> index = new HashMap<>();
    units.forEach(unit -> index.put(unit.name(), index.size()));
    children =
        units.stream()
            .map(unit -> unit.children().stream().mapToInt(index::get).toArray())
            .toArray(int[][]::new);
    stackOf = IntStream.range(0, units.size()).toArray();
    joined = new UnionFind<>(IntStream.range(0, units.size()).boxed().collect(Collectors.toSet()));
  }

  /** One group for each connected set of units, in file order. */
  static List<UnplacedGroup> of(LayoutInput input) {
    if (input.units().isEmpty()) {
      return List.of();
    }
    return input.frameSpans().isEmpty() ? new GroupNester(input.units()).unplaced() : frames(input);
  }

  /** A draft is not in the file, so it pairs up with nothing and stands outside the frames. */
  private static List<UnplacedGroup> frames(LayoutInput input) {
    List<UnplacedGroup> nests = new ArrayList<>();
    List<UnplacedGroup> regions = new ArrayList<>();
    for (LayoutUnit unit : input.units()) {
      (unit.role() == LayoutUnit.Role.APART ? regions : nests)
          .add(new UnplacedGroup(List.of(UnplacedGroup.shapeOf(List.of(unit))), List.of(), 0));
    }
    int held = 1;
    for (int span : input.frameSpans()) {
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
    if (!nests.isEmpty()) {
      regions.addFirst(
          nests.size() == 1 ? nests.getFirst() : new UnplacedGroup(List.of(), nests, 0));
    }
    return regions;
  }

  private List<UnplacedGroup> unplaced() {
    int[] levels = UnitLevels.of(children);
    Map<Integer, List<Integer>> byLevel = new TreeMap<>();
    for (int unit = 0; unit < levels.length; unit++) {
      byLevel.computeIfAbsent(levels[unit], _ -> new ArrayList<>()).add(unit);
    }
    // A link that closes a cycle points upwards, so it is joined when its upper end is reached.
    Map<Integer, List<Integer>> closing = new HashMap<>();
    for (int unit = 0; unit < levels.length; unit++) {
      for (int child : children[unit]) {
        if (levels[child] > levels[unit]) {
          closing.computeIfAbsent(child, _ -> new ArrayList<>()).add(unit);
        }
      }
    }
    byLevel.values().forEach(level -> addLevel(level, levels, closing));
    return built.values().stream()
        .sorted(Comparator.comparingInt(Built::order))
        .map(Built::unplaced)
        .toList();
  }

  private void addLevel(List<Integer> level, int[] levels, Map<Integer, List<Integer>> closing) {
    Map<Integer, Set<Integer>> below = new HashMap<>();
    for (int unit : level) {
      Set<Integer> groups = new LinkedHashSet<>();
      for (int child : children[unit]) {
        if (levels[child] <= levels[unit]) {
          groups.add(joined.find(child));
        }
      }
      closing.getOrDefault(unit, List.of()).forEach(lower -> groups.add(joined.find(lower)));
      below.put(unit, groups);
    }
    below.forEach((unit, groups) -> groups.forEach(group -> joined.union(unit, group)));
    Map<Integer, List<Integer>> headsByGroup = new LinkedHashMap<>();
    for (int unit : level) {
      headsByGroup.computeIfAbsent(joined.find(unit), _ -> new ArrayList<>()).add(unit);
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
            .map(stack -> UnplacedGroup.shapeOf(stack.stream().map(units::get).toList()))
            .toList();
    List<UnplacedGroup> nests =
        sorted.lower().stream().map(built::remove).map(Built::unplaced).toList();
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
          units.get(head).role() == LayoutUnit.Role.SWITCH && children[head].length > 0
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
