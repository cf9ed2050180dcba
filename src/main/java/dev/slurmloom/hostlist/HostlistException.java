package dev.slurmloom.hostlist;

/** A host list that Slurm refuses, or that is too large to expand. */
public final class HostlistException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why the list is refused. */
  public enum Reason {
    INVALID_RANGE,
    REVERSED_RANGE,
    UNCLOSED_BRACKET,
    RANGE_TOO_LARGE,
    /** Text after the last bracket, on a release that does not allow it. */
    SUFFIX,
    /** More than {@link Hostlist#MAX_NAMES}: our limit, not Slurm's. */
    OVER_LIMIT
  }

  private final Reason reason;
  private final int offset;

  public HostlistException(Reason reason, int offset, String message) {
    super(message, null, false, false);
    this.reason = reason;
    this.offset = offset;
  }

  static HostlistException overLimit() {
    return new HostlistException(
        Reason.OVER_LIMIT,
        0,
        "the host list is over the limit of 1,000,000 names, or 64 million characters of them");
  }

  public Reason reason() {
    return reason;
  }

  /** Where in the list's text the mistake starts. */
  public int offset() {
    return offset;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
