package dev.slurmloom.rules;

import java.util.List;

/**
 * What a finding is about, for the canvas to mark.
 *
 * @param topology the topology that the units belong to; empty if there are none
 * @param nodes node names, defined or not
 * @param devices switches and hosts of the real fabric
 */
public record FindingTarget(
    String topology,
    List<String> units,
    List<String> nodes,
    List<String> partitions,
    List<String> devices) {
  public static final FindingTarget NOTHING =
      new FindingTarget("", List.of(), List.of(), List.of(), List.of());
}
