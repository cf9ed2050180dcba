package dev.slurmloom.change;

import java.util.Locale;

/** What makes a running cluster take up a change, from least to most demanding. */
public enum Activation {
  NONE,
  RECONFIGURE,
  RESTART,
  /** A restart, with something to be done by hand while slurmctld is stopped. */
  MANUAL,
  /** The table of changes has no row for some difference. */
  UNKNOWN;

  /** As the table and JSON spell it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
