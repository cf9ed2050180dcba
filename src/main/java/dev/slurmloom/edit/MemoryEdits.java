package dev.slurmloom.edit;

import dev.slurmloom.analysis.memory.Memory;
import dev.slurmloom.cluster.Partition;
import dev.slurmloom.syntax.Pair;
import java.util.HashSet;
import java.util.Set;

/** Memory defaults and limits, whose per-CPU and per-node forms share one slot. */
public final class MemoryEdits {
  private MemoryEdits() {}

  /** Makes a default the one in force for a partition, whatever form it had before. */
  public static Edit setDefault(String partition, Memory amount) {
    String value = Long.toString(amount.mebibytes());
    String key = amount.perCpu() ? "DefMemPerCPU" : "DefMemPerNode";
    Edit clear =
        amount.perCpu()
            ? dropPerNode(partition, "DefMemPerNode")
            : PartitionEdits.unset(partition, "DefMemPerCPU");
    return clear.then(PartitionEdits.set(partition, key, value)).named("Set " + key + "=" + value);
  }

  /**
   * Frees a partition of DefMemPerNode or MaxMemPerNode. No value on its own line cancels an
   * inherited one, so that leaves the DEFAULT lines and is written on the other partitions that had
   * it.
   */
  public static Edit dropPerNode(String name, String key) {
    return new Edit(
        "Remove " + key + " from " + name,
        (design, cluster) -> {
          Partition partition = PartitionEdits.named(cluster, name);
          ConfPatch patch = new ConfPatch(design).unset(partition.line(), key);
          Set<Pair> removed = new HashSet<>();
          cluster.conf().records("PartitionName").stream()
              .takeWhile(line -> !line.equals(partition.line()))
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
                .filter(pair -> removed.contains(pair) && !other.line().equals(partition.line()))
                .ifPresent(pair -> patch.addPair(other.line(), pair.key(), pair.value()));
          }
          return patch.apply();
        });
  }
}
