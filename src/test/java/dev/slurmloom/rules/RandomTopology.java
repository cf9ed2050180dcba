package dev.slurmloom.rules;

import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random topology over some nodes, which can be spoilt and then written in either format. */
final class RandomTopology {
  /** A unit's name and its values, by their keys in topology.yaml. */
  private record Entry(String name, Map<String, String> values) {}

  final TopologyKind kind;
  private final Dice dice;
  private final List<Entry> entries = new ArrayList<>();
  private List<Integer> blockSizes = List.of();

  RandomTopology(Dice dice, TopologyKind kind, List<String> nodes) {
    this.dice = dice;
    this.kind = kind;
    List<String> kept = dice.percent(30) ? dice.someOf(nodes, 85) : nodes;
    List<String> placed = kept.isEmpty() ? nodes : dice.percent(25) ? dice.shuffled(kept) : kept;
    switch (kind) {
      case TREE -> tree(placed);
      case BLOCK -> blocks(placed);
      case RING -> dice.runs(placed, 2, 9).forEach(ring -> addLeaf("r", ring));
      case TORUS -> toruses(placed);
      case FLAT -> {}
    }
  }

  /** A value for Topology= on a node line, after the topology's name. */
  String place() {
    String unit = entries.isEmpty() ? "gone" : dice.oneOf(entries).name;
    return switch (kind) {
      case TREE -> unit + (dice.percent(30) ? ":new" + dice.between(1, 2) : "");
      case RING -> unit + ":" + dice.between(0, 3);
      case TORUS -> unit + ":" + dice.between(0, 1) + ":0:0";
      case BLOCK, FLAT -> unit;
    };
  }

  private String add(String stem, String key, String value) {
    String name = stem + entries.size();
    entries.add(new Entry(name, new LinkedHashMap<>(Map.of(key, value))));
    return name;
  }

  private String addLeaf(String stem, List<String> nodes) {
    return add(stem, "nodes", Hostlist.foldInOrder(nodes));
  }

  /** Islands, uneven depths, and parents that share children. */
  private void tree(List<String> nodes) {
    List<String> level = dice.runs(nodes, 1, 6).stream().map(leaf -> addLeaf("s", leaf)).toList();
    while (level.size() > 1 && dice.percent(75)) {
      List<String> above = new ArrayList<>();
      for (List<String> run : dice.runs(level, 2, 4)) {
        if (dice.percent(15)) {
          above.addAll(run);
        } else {
          List<String> children = new ArrayList<>(run);
          children.addAll(dice.someOf(level, 8));
          above.add(add("s", "children", Hostlist.fold(children)));
        }
      }
      level = above;
    }
    if (dice.percent(40)) {
      List<Entry> reordered = dice.shuffled(entries);
      entries.clear();
      entries.addAll(reordered);
    }
  }

  private void blocks(List<String> nodes) {
    int base = dice.oneOf(List.of(1, 2, 2, 3, 4, 6));
    boolean even = dice.percent(60);
    dice
        .runs(nodes, even ? base : Math.max(1, base - dice.between(0, 1)), even ? base : base + 2)
        .stream()
        .filter(block -> block.size() >= base || entries.isEmpty() || dice.percent(30))
        .forEach(block -> addLeaf("b", block));
    if (dice.percent(75)) {
      blockSizes =
          Stream.concat(
                  Stream.of(base), dice.someOf(List.of(2 * base, 4 * base, 8 * base), 55).stream())
              .toList();
    }
  }

  private void toruses(List<String> nodes) {
    int used = 0;
    do {
      int room = nodes.size() - used;
      int x = dice.between(1, Math.min(5, room));
      int y = dice.between(1, Math.min(3, room / x));
      int z = dice.between(1, Math.min(2, room / x / y));
      addLeaf("t", nodes.subList(used, used + x * y * z));
      used += x * y * z;
      Map<String, String> torus = entries.getLast().values;
      torus.put("dims", "{x: %d, y: %d, z: %d}".formatted(x, y, z));
      torus.put(
          "placements",
          Stream.generate(() -> placement(x, y, z))
              .limit(dice.between(0, 4))
              .collect(Collectors.joining(", ", "[", "]")));
    } while (used < nodes.size() && dice.percent(70));
  }

  private String placement(int x, int y, int z) {
    return "{dims: "
        + point(1, x, y, z)
        + (dice.percent(30) ? ", anchor_seed: " + point(0, x - 1, y - 1, z - 1) : "")
        + (dice.percent(30) ? ", anchor_spacing: " + point(1, x, y, z) : "")
        + "}";
  }

  private String point(int low, int x, int y, int z) {
    return "{x: %d, y: %d, z: %d}"
        .formatted(dice.between(low, x), dice.between(low, y), dice.between(low, z));
  }

  /** Makes one mistake, though not every one stops every release. */
  void spoil() {
    if (entries.isEmpty()) {
      return;
    }
    Entry entry = dice.oneOf(entries);
    Map<String, String> values = entry.values;
    String list = values.containsKey("nodes") ? "nodes" : "children";
    switch (dice.between(0, 7)) {
      case 0 -> entries.add(entry);
      case 1 -> values.merge(list, ",gone[1-2]", String::concat);
      case 2 ->
          values.computeIfPresent(
              "nodes", (_, nodes) -> nodes.replaceAll("(?<=[a-z\\[,-])(?=\\d)", "0"));
      // A ring with a malformed list loads, and then crashes the controller.
      case 3 ->
          values.merge(list, kind == TopologyKind.RING ? ",x[1-20]" : ",x[3-1]", String::concat);
      case 4 -> entries.add(new Entry("empty", new LinkedHashMap<>()));
      default -> spoilShape(values);
    }
  }

  private void spoilShape(Map<String, String> values) {
    switch (kind) {
      case TREE ->
          values.merge("children", dice.oneOf(entries).name, (held, more) -> held + "," + more);
      case BLOCK -> blockSizes = List.of(dice.between(1, 5), dice.between(2, 12));
      case TORUS -> values.put(dice.oneOf(List.of("dims", "dims", "size")), point(0, 3, 2, 2));
      case RING, FLAT -> entries.clear();
    }
  }

  String conf() {
    StringBuilder text = new StringBuilder();
    for (Entry entry : entries) {
      text.append(kind.recordKey()).append('=').append(entry.name);
      entry.values.forEach(
          (key, list) -> text.append(key.equals("nodes") ? " Nodes=" : " Switches=").append(list));
      text.append('\n');
    }
    if (!blockSizes.isEmpty()) {
      text.append(
          blockSizes.stream()
              .map(String::valueOf)
              .collect(Collectors.joining(",", "BlockSizes=", "\n")));
    }
    return text.toString();
  }

  /** The keys after a topology's name. */
  String yaml() {
    if (kind == TopologyKind.FLAT) {
      return "  flat: true\n";
    }
    StringBuilder text = new StringBuilder("  " + kind.plugin() + ":\n");
    if (!blockSizes.isEmpty()) {
      text.append("    block_sizes: ").append(blockSizes).append('\n');
    }
    text.append("    ").append(kind.yamlListKey()).append(":\n");
    for (Entry entry : entries) {
      text.append("      - ")
          .append(kind.yamlNameKey())
          .append(": ")
          .append(entry.name)
          .append('\n');
      entry.values.forEach(
          (key, value) ->
              text.append("        ").append(key).append(": ").append(value).append('\n'));
    }
    return text.toString();
  }
}
