package dev.slurmloom.edit.partitions;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.Design;
import dev.slurmloom.edit.BatchableChange;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Memory defaults and limits, in which setting the per-CPU form cancels the per-node one, and the
 * other way round.
 */
public final class MemoryEdits {
  private static final BatchableChange.Maker<Map<String, MemoryAmount>> DEFAULTS =
      (design, cluster, parts) -> {
        List<Edit> clear = new ArrayList<>();
        List<Edit> set = new ArrayList<>();
        for (Map<String, MemoryAmount> amounts : parts) {
          amounts.forEach(
              (partition, amount) -> {
                clear.add(
                    amount.perCpu()
                        ? dropPerNode(partition, "DefMemPerNode")
                        : PartitionEdits.unset(partition, "DefMemPerCPU"));
                set.add(
                    PartitionEdits.set(partition, key(amount), Long.toString(amount.mebibytes())));
              });
        }
        return Edit.together("Clear", clear).then(Edit.together("Set", set)).apply(design, cluster);
      };

  private MemoryEdits() {}

  /** Makes a default the one in force for a partition, whatever form it had before. */
  public static Edit setDefault(String partition, MemoryAmount amount) {
    return setDefaults(Map.of(partition, amount));
  }

  /** The same for one partition or more, by name. */
  public static Edit setDefaults(Map<String, MemoryAmount> amounts) {
    MemoryAmount first = amounts.values().iterator().next();
    boolean alike = amounts.values().stream().allMatch(first::equals);
    return Edit.joinable(
        "Set " + key(first) + (alike ? "=" + first.mebibytes() : " on each"), DEFAULTS, amounts);
  }

  private static String key(MemoryAmount amount) {
    return amount.perCpu() ? "DefMemPerCPU" : "DefMemPerNode";
  }

  /**
   * Frees a partition of DefMemPerNode or MaxMemPerNode. No value on its own line cancels an
   * inherited one, so that leaves the DEFAULT lines and is written on the other partitions that had
   * it.
   */
  public static Edit dropPerNode(String name, String key) {
    return dropPerNode(List.of(name), key);
  }

  /** The same for several partitions. */
  public static Edit dropPerNode(List<String> names, String key) {
    return Edit.joinable(
        "Remove " + key + " from " + NewNames.brief(names), new Dropping(key), names);
  }

  private record Dropping(String key) implements BatchableChange.Maker<List<String>> {
    @Override
    public Design make(Design design, Cluster cluster, List<List<String>> names) {
      ConfPatch patch = new ConfPatch(design);
      Set<Span> freed = new HashSet<>();
      for (String name : names.stream().flatMap(List::stream).toList()) {
        ConfLine line = PartitionEdits.named(cluster, name).line();
        patch.unset(line, key);
        freed.add(line.span());
      }
      Set<Pair> removed = new HashSet<>();
      cluster.conf().records("PartitionName").reversed().stream()
          .dropWhile(line -> !freed.contains(line.span()))
          .filter(line -> line.isDefault() && line.pair(key).isPresent())
          .forEach(
              line -> {
                removed.add(line.pair(key).orElseThrow());
                if (line.pairs().size() == 2) {
                  patch.removeLine(line);
                } else {
                  patch.unset(line, key);
                }
              });
      for (Partition other : cluster.partitions()) {
        other
            .attributes()
            .pair(key)
            .filter(pair -> removed.contains(pair) && !freed.contains(other.line().span()))
            .ifPresent(pair -> patch.addPair(other.line(), pair.key(), pair.value()));
      }
      return patch.apply();
    }
  }
}
