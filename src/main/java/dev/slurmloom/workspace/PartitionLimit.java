package dev.slurmloom.workspace;

import dev.slurmloom.cluster.partitions.Partition;
import java.util.List;

/**
 * One of the keys that say most about which jobs a partition takes.
 *
 * @param inherited whether it comes from a PartitionName=DEFAULT line
 */
public record PartitionLimit(String key, String value, boolean inherited) {
  private static final List<String> KEYS =
      List.of(
          "MaxTime",
          "DefaultTime",
          "MinNodes",
          "MaxNodes",
          "DefMemPerCPU",
          "DefMemPerNode",
          "OverSubscribe",
          "Topology",
          "State");

  /** Those that the partition sets or inherits. */
  public static List<PartitionLimit> of(Partition partition) {
    return KEYS.stream()
        .flatMap(
            key ->
                partition
                    .attributes()
                    .pair(key)
                    .map(
                        pair ->
                            new PartitionLimit(
                                key, pair.value(), partition.line().pair(key).isEmpty()))
                    .stream())
        .toList();
  }
}
