package dev.slurmloom.rules;

import java.util.Locale;

/** How much a finding matters, worst first. */
public enum Severity {
  /** slurmctld will not start on this release. */
  FATAL,
  /** It starts, but jobs fail or nodes are lost. */
  ERROR,
  /** It works, probably not as meant. */
  WARNING,
  /** Worth knowing. */
  INFO;

  public boolean atLeast(Severity threshold) {
    return compareTo(threshold) <= 0;
  }

  /** The lower-case word that reports use. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
