package dev.slurmloom.edit;

/** An edit that cannot be made. The message is a sentence for the user, saying why. */
public final class EditRefused extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The refusals to which a caller may have an answer of its own. */
  public enum Kind {
    /** The link would put a switch above itself. */
    CYCLE,
    /** The parent holds nodes; splitting that leaf makes room for children. */
    CHILD_UNDER_LEAF,
    /** A switch has too few free ports; more switches would make room. */
    NO_FREE_PORT,
    OTHER
  }

  private final Kind kind;

  public EditRefused(String reason) {
    this(Kind.OTHER, reason);
  }

  public EditRefused(Kind kind, String reason) {
    super(reason, null, false, false);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
