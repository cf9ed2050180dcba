package dev.slurmloom.cli;

/** Exit statuses, which scripts depend on. */
public final class ExitStatus {
  public static final int FINE = 0;

  /** Findings, a refused export, a job that does not run, or drift. */
  public static final int NOT_FINE = 1;

  /** A wrong call, an input that cannot be read, or an output that cannot be written. */
  public static final int TROUBLE = 2;

  private ExitStatus() {}

  static int of(boolean fine) {
    return fine ? FINE : NOT_FINE;
  }
}
