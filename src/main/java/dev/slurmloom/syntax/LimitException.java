package dev.slurmloom.syntax;

import dev.slurmloom.text.Span;
import java.util.Locale;

/** Input beyond one of the {@link Limits}. */
public final class LimitException extends InputException {
  private static final long serialVersionUID = 1L;

  public LimitException(Span where, String limit) {
    super(where, limit);
  }

  /** Such as "the file is over the limit of 250,000 lines". */
  public LimitException(Span where, String what, long limit, String unit) {
    this(where, String.format(Locale.ROOT, "%s is over the limit of %,d %s", what, limit, unit));
  }

  static LimitException longLine(Span where) {
    return new LimitException(where, "the line", Limits.LINE_BYTES >> 20, "MiB");
  }
}
