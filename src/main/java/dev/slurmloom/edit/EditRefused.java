package dev.slurmloom.edit;

import java.util.List;

/** An edit that cannot be made. The message is a sentence for the user, saying why. */
public final class EditRefused extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The refusals to which a caller may have an answer of its own. */
  public enum Kind {
    /** The link would put a switch above itself. */
    CYCLE,
    /** The parent holds nodes; splitting that leaf makes room for children. */
    CHILD_UNDER_LEAF,
    /** The spines have too few free ports, and twins of them would make room. */
    SPINES_FULL,
    OTHER
  }

  private final Kind kind;
  private final transient List<String> choices;

  public EditRefused(String reason) {
    this(Kind.OTHER, reason);
  }

  public EditRefused(Kind kind, String reason) {
    this(kind, reason, List.of());
  }

  /** The refusal of a request that could mean any of several things. */
  public EditRefused(String reason, List<String> choices) {
    this(Kind.OTHER, reason, choices);
  }

  private EditRefused(Kind kind, String reason, List<String> choices) {
    super(reason, null, false, false);
    this.kind = kind;
    this.choices = choices;
  }

  public List<String> choices() {
    return choices;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
