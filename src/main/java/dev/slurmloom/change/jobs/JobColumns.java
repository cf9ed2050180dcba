package dev.slurmloom.change.jobs;

/** How the lines under one header divide into cells. */
sealed interface JobColumns permits RuledColumns, SeparatedColumns, PaddedColumns {
  /** A cell that the line does not show for certain is put as one that may be cut. */
  void fill(JobRow row, String line);
}
