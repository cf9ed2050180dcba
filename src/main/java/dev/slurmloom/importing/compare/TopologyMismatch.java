package dev.slurmloom.importing.compare;

import java.util.List;

/**
 * One way in which a tree differs from the cabling.
 *
 * @param message one line with no full stop
 * @param switches those of the design that it concerns
 */
public record TopologyMismatch(
    Kind kind, String message, List<String> nodes, List<String> switches) {
  /** What is wrong, worst first. */
  public enum Kind {
    FALSE_JOIN("Joined with no cable"),
    WRONG_LEAF("On another leaf"),
    NOT_IN_TOPOLOGY("Not in the topology"),
    NOT_IN_DUMP("Not in the dump"),
    MISSING_JOIN("Cabled but not joined"),
    SPLIT_LEAF("One leaf written as several"),
    UNKNOWN_HOST("Unknown to Slurm");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }
}
