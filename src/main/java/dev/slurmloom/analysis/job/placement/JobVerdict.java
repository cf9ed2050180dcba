package dev.slurmloom.analysis.job.placement;

import java.util.Locale;

/** What becomes of a job on the idle cluster, from best to worst. */
public enum JobVerdict {
  RUNS("Runs"),
  /** It depends on something that is not modelled. */
  UNKNOWN("Unknown"),
  /** It runs on the idle cluster, but not on the nodes that are free now. */
  WAITS("Waits"),
  /** Accepted, and never started. */
  PENDS("Pends forever"),
  REJECTED("Rejected");

  private final String label;

  JobVerdict(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** As JSON spells it. */
  public String id() {
    return (this == WAITS ? PENDS : this).name().toLowerCase(Locale.ROOT);
  }
}
