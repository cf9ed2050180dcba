package dev.slurmloom.analysis.job.request;

/** A request that Slurm turns down whatever its nodes could hold. The message says why. */
public final class JobRejected extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public JobRejected(String reason) {
    super(reason, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
