package dev.slurmloom.release;

import java.util.OptionalLong;

/** Slurm's notation for time limits. */
public final class Times {
  private Times() {}

  /** Rounded up; {@link Numbers#UNLIMITED} for no limit, and empty if the text is no time. */
  public static OptionalLong minutes(String text) {
    if (TimeValues.ENDLESS.matcher(text).matches()) {
      return OptionalLong.of(Numbers.UNLIMITED);
    }
    return TimeValues.TIME.matcher(text).matches()
        ? OptionalLong.of(Math.ceilDiv(TimeValues.seconds(text), 60))
        : OptionalLong.empty();
  }
}
