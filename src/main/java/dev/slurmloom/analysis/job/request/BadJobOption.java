package dev.slurmloom.analysis.job.request;

/** Options that cannot be read. The message is a sentence for the user. */
public final class BadJobOption extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BadJobOption(String reason) {
    super(reason, null, false, false);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
