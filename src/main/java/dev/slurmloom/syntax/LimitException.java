package dev.slurmloom.syntax;

/** Input beyond one of the {@link Limits}. */
public final class LimitException extends InputException {
  private static final long serialVersionUID = 1L;

  public LimitException(Span where, String limit) {
    super(where, limit);
  }
}
