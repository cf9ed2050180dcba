package dev.slurmloom.release;

import java.util.OptionalLong;

/** Slurm's notation for time limits. */
public final class TimeNotation {
  private TimeNotation() {}

  /**
   * Rounded up; {@link NumberNotation#UNLIMITED} for no limit, and empty if the text is no time.
   */
  public static OptionalLong minutes(String text) {
    if (TimeFaults.ENDLESS.matcher(text).matches()) {
      return OptionalLong.of(NumberNotation.UNLIMITED);
    }
    return TimeFaults.TIME.matcher(text).matches()
        ? OptionalLong.of(Math.ceilDiv(TimeFaults.seconds(text), 60))
        : OptionalLong.empty();
  }
}
