package dev.slurmloom.analysis.sharing;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.Behaviour;
import java.util.List;
import java.util.Locale;

/**
 * What SelectType and SelectTypeParameters come to.
 *
 * @param tracksMemory whether memory is scheduled, so that a node's jobs cannot hold more than it
 *     has
 */
public record SelectMode(AllocationUnit unit, boolean tracksMemory, boolean oneTaskPerCore) {
  private static final String KEY = "SelectTypeParameters";

  public static SelectMode of(Cluster cluster) {
    Settings settings = cluster.settings();
    if (cluster.selectType().equals("linear")) {
      return new SelectMode(AllocationUnit.NODE, settings.mentions(KEY, "CR_Memory"), false);
    }
    if (settings.pair(KEY).isEmpty()) {
      return new SelectMode(
          AllocationUnit.CORE, cluster.release().has(Behaviour.CORE_MEMORY_BY_DEFAULT), false);
    }
    return read(settings.text(KEY).orElse(""), settings.mentions(KEY, "CR_ONE_TASK_PER_CORE"));
  }

  /** A partition's own value counts only where the cluster allocates cores or sockets. */
  public static SelectMode of(Cluster cluster, Partition partition) {
    SelectMode global = of(cluster);
    return partition
        .attributes()
        .text(KEY)
        .filter(_ -> global.unit == AllocationUnit.CORE || global.unit == AllocationUnit.SOCKET)
        .map(own -> read(own, global.oneTaskPerCore))
        .orElse(global);
  }

  private static SelectMode read(String value, boolean oneTaskPerCore) {
    List<String> words = List.of(value.toLowerCase(Locale.ROOT).replace("_memory", "").split(","));
    AllocationUnit unit =
        words.contains("cr_socket")
            ? AllocationUnit.SOCKET
            : words.contains("cr_cpu") ? AllocationUnit.CPU : AllocationUnit.CORE;
    return new SelectMode(unit, value.toLowerCase(Locale.ROOT).contains("_memory"), oneTaskPerCore);
  }

  /** Whether this is select/linear, which only ever gives whole nodes. */
  public boolean isLinear() {
    return unit == AllocationUnit.NODE;
  }
}
