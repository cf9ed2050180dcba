package dev.slurmloom.release;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Slurm's notation for integers and booleans. */
public final class NumberNotation {
  /** What {@code UNLIMITED} and {@code INFINITE} read as. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  private static final Pattern INTEGER =
      Pattern.compile("\\+?(0[xX]\\p{XDigit}+|0[0-7]*|[1-9][0-9]*)([kK]?)");

  private NumberNotation() {}

  /** C notation, so {@code 010} is 8, with an optional {@code k} for 1024. Empty if invalid. */
  public static OptionalLong integer(String text) {
    if (text.equalsIgnoreCase("UNLIMITED") || text.equalsIgnoreCase("INFINITE")) {
      return OptionalLong.of(UNLIMITED);
    }
    Matcher parts = INTEGER.matcher(text);
    if (!parts.matches()) {
      return OptionalLong.empty();
    }
    try {
      long unit = parts.group(2).isEmpty() ? 1 : 1024;
      return OptionalLong.of(Math.multiplyExact(Long.decode(parts.group(1)), unit));
    } catch (NumberFormatException | ArithmeticException tooLarge) {
      return OptionalLong.empty();
    }
  }

  /** Empty if the word is none that Slurm takes for yes or no. */
  public static Optional<Boolean> bool(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "yes", "up", "true", "1" -> Optional.of(true);
      case "no", "down", "false", "0" -> Optional.of(false);
      default -> Optional.empty();
    };
  }
}
