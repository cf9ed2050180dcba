package dev.slurmloom.cluster.state;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One thing that can be true of a node in a running cluster. The gravest comes first. */
public enum NodeCondition {
  NOT_LISTED(),
  INVALID("inval", "invalid", "invalid_reg"),
  DRAINING("drng", "draining"),
  DRAINED("drain", "drained"),
  DOWN("down", "error", "reboot_issued"),
  FAILING("fail", "failg", "failing"),
  MAINTENANCE("maint", "maintenance"),
  NOT_RESPONDING("no_respond", "not_responding"),
  /** Listed by {@code sinfo -R}, which does not say whether it is down, drained or failing. */
  UNAVAILABLE(),
  UNKNOWN("unk", "unknown"),
  FUTURE("futr", "future"),
  REBOOTING("boot", "reboot", "reboot_requested"),
  POWERED_DOWN(
      "pow_dn",
      "power_down",
      "powered_down",
      "powering_down",
      "power",
      "power_save",
      "power_drain"),
  POWERING_UP("pow_up", "power_up", "powering_up"),
  ALLOCATED("alloc", "allocated"),
  MIXED("mix", "mixed"),
  COMPLETING("comp", "completing"),
  RESERVED("resv", "reserved", "npc", "perfctrs"),
  /** Kept free for a job that waits. */
  PLANNED("plnd", "planned"),
  /** Kept empty by a job that has its block to itself. */
  BLOCKED("block", "blocked"),
  IDLE("idle");

  private static final Map<String, NodeCondition> BY_SLURM_WORD =
      Stream.of(values())
          .flatMap(each -> each.slurmWords().stream().map(word -> Map.entry(word, each)))
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  private final String slurmWords;

  NodeCondition(String... slurmWords) {
    this.slurmWords = String.join(" ", slurmWords);
  }

  /** What Slurm's commands print for it, in lower case. */
  public List<String> slurmWords() {
    return slurmWords.isEmpty() ? List.of() : List.of(slurmWords.split(" "));
  }

  public static Optional<NodeCondition> ofSlurmWord(String word) {
    return Optional.ofNullable(BY_SLURM_WORD.get(word));
  }

  public boolean isInService() {
    return compareTo(FUTURE) > 0;
  }

  /** Such as {@code not responding}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** As a query and JSON spell it, such as {@code not-responding}. */
  public String word() {
    return label().replace(' ', '-');
  }
}
