package dev.slurmloom.cluster.nodes;

import dev.slurmloom.hostlist.NaturalOrder;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Nodes that an admin would call the same: they have equal CPUs and GPUs, and nearly equal memory.
 *
 * @param label such as {@code 64 CPUs · 512 GiB · 4 × a100}; no two families have the same
 * @param usual the hardware that most of them have
 * @param nodes FUTURE ones too
 * @param variations what differs among them, a phrase each
 */
public record NodeFamily(String label, Hardware usual, NodeSet nodes, List<String> variations) {
  /** Models of one size report memory this far apart, and the next size is further off. */
  private static final double MEMORY_SPREAD = 1.1;

  private static final int NAMED = 4;

  private record Kind(int cpus, String gpus) {}

  /** How many of some nodes are too few to decide anything for the rest. */
  public static int fewOf(int nodes) {
    return Math.max(Math.min(3, nodes / 10), nodes / 100);
  }

  /** In order of first definition. The commonest hardware founds a family, so that none drifts. */
  static List<NodeFamily> of(NodeTable table) {
    Map<Hardware, NodeSet> exact = table.byHardware();
    Map<Kind, NavigableMap<Long, Hardware>> founders = new HashMap<>();
    Map<Hardware, Hardware> founderOf = new HashMap<>();
    exact.entrySet().stream()
        .sorted(Comparator.comparingInt(each -> -each.getValue().size()))
        .map(Map.Entry::getKey)
        .forEach(
            hardware -> {
              long memory = hardware.realMemory();
              NavigableMap<Long, Hardware> kin =
                  founders.computeIfAbsent(
                      new Kind(hardware.cpus(), gpus(hardware)), _ -> new TreeMap<>());
              Hardware founder =
                  kin
                      .subMap(
                          (long) Math.ceil(memory / MEMORY_SPREAD),
                          true,
                          (long) (memory * MEMORY_SPREAD),
                          true)
                      .values()
                      .stream()
                      .min(Comparator.comparingLong(each -> Math.abs(each.realMemory() - memory)))
                      .orElse(hardware);
              kin.put(founder.realMemory(), founder);
              founderOf.put(hardware, founder);
            });
    Map<Hardware, List<NodeGroup>> lines = new LinkedHashMap<>();
    table.runs().stream()
        .filter(run -> !run.nodes().isEmpty())
        .forEach(
            run ->
                lines
                    .computeIfAbsent(
                        Objects.requireNonNull(founderOf.get(run.hardware())),
                        _ -> new ArrayList<>())
                    .add(run));
    Set<String> labels = new HashSet<>();
    List<NodeFamily> families = new ArrayList<>();
    lines.forEach(
        (usual, runs) -> {
          String label = label(usual, Words.memory(usual.realMemory()));
          families.add(
              new NodeFamily(
                  labels.add(label)
                      ? label
                      : label(usual, Words.number(usual.realMemory()) + " MiB"),
                  usual,
                  NodeSet.unionOf(runs.stream().map(NodeGroup::nodes).toList()),
                  variations(runs)));
        });
    return List.copyOf(families);
  }

  /** The family that most of some nodes belong to. */
  public static Optional<NodeFamily> commonest(NodeTable table, NodeSet nodes) {
    return table.families().stream()
        .filter(family -> family.nodes.intersects(nodes))
        .max(Comparator.comparingInt(family -> family.nodes.countShared(nodes)));
  }

  /** Among some of its nodes, the first with the hardware that most of those have. */
  public int typicalAmong(NodeTable table, NodeSet among) {
    NodeSet own = nodes.intersect(among);
    return table.byHardware().values().stream()
        .max(Comparator.comparingInt(own::countShared))
        .orElse(own)
        .intersect(own)
        .first();
  }

  /**
   * Such as {@code Varies in memory (191,000 to 192,000 MiB)}; empty if its nodes are all alike.
   */
  public String varies() {
    return variations.isEmpty() ? "" : "Varies in " + String.join(", ", variations);
  }

  private static String label(Hardware hardware, String memory) {
    return Words.count(hardware.cpus(), "CPU")
        + (hardware.realMemory() > 1 ? " · " + memory : "")
        + (hardware.gpus() > 0 ? " · " + gpus(hardware) : "");
  }

  private static String gpus(Hardware hardware) {
    Map<String, Long> counts = new TreeMap<>();
    Gres.parse(hardware.gres()).stream()
        .filter(gres -> gres.isGpu() && gres.count() > 0)
        .forEach(gpu -> counts.merge(gpu.type(), gpu.count(), Long::sum));
    return counts.entrySet().stream()
        .map(
            each ->
                each.getKey().isEmpty()
                    ? Words.count(each.getValue(), "GPU")
                    : each.getValue() + " × " + each.getKey())
        .collect(Collectors.joining(" + "));
  }

  private static List<String> variations(List<NodeGroup> runs) {
    if (runs.size() == 1) {
      return List.of();
    }
    LongSummaryStatistics memory =
        runs.stream().mapToLong(run -> run.hardware().realMemory()).summaryStatistics();
    return Stream.of(
            memory.getMin() == memory.getMax()
                ? ""
                : "memory (%s to %s MiB)"
                    .formatted(Words.number(memory.getMin()), Words.number(memory.getMax())),
            unshared(
                "reserved memory", runs, run -> List.of(run.hardware().memSpecLimit() + " MiB")),
            unshared(
                "sockets:cores:threads",
                runs,
                run ->
                    List.of(
                        run.hardware().sockets()
                            + ":"
                            + run.hardware().coresPerSocket()
                            + ":"
                            + run.hardware().threadsPerCore())),
            unshared(
                "GRES",
                runs,
                run ->
                    Gres.parse(run.hardware().gres()).stream()
                        .filter(gres -> !gres.isGpu())
                        .map(Gres::toString)
                        .toList()),
            unshared("features", runs, NodeGroup::features),
            unshared("weight", runs, run -> List.of(Long.toString(run.weight()))))
        .filter(phrase -> !phrase.isEmpty())
        .toList();
  }

  /** Names the values that not every line has. */
  private static String unshared(
      String what, List<NodeGroup> runs, Function<NodeGroup, List<String>> values) {
    Map<String, Integer> counts = new TreeMap<>(NaturalOrder::compare);
    runs.forEach(
        run ->
            values.apply(run).stream()
                .distinct()
                .forEach(value -> counts.merge(value, 1, Integer::sum)));
    counts.values().removeIf(count -> count == runs.size());
    return counts.isEmpty()
        ? ""
        : what + " (" + Words.firstFew(List.copyOf(counts.keySet()), NAMED, value -> value) + ")";
  }
}
