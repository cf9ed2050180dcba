package dev.slurmloom.release;

import dev.slurmloom.release.ValueFault.Effect;
import dev.slurmloom.release.ValueFault.Kind;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Faults of time limits and periods. */
final class TimeFaults {
  static final Pattern ENDLESS = Pattern.compile("(?i)-1|infinite|unlimited");
  // Slurm only counts groups of digits, so without a colon either side of the hyphen may be
  // missing.
  static final Pattern TIME = Pattern.compile("(\\d+-)?\\d+(:\\d+){0,2}|\\d+-|-\\d+");
  private static final Pattern WITH_UNIT =
      Pattern.compile("(?i)(\\d{1,6})(d|days?|h|hrs?|hours?|m|mins?|minutes?)");
  private static final long[] SECONDS_PER_FIELD = {86_400, 3_600, 60, 1};

  private TimeFaults() {}

  static Optional<ValueFault> fault(ConfKey key, String value) {
    boolean endless = ENDLESS.matcher(value).matches();
    if (!endless && !TIME.matcher(value).matches()) {
      return Optional.of(malformed(key, value));
    }
    long seconds = endless ? 0 : seconds(value);
    // Slurm counts seconds in a signed 32-bit integer, which wraps round after 68 years.
    int counted = (int) seconds;
    if (key.name().equals("PriorityCalcPeriod") && counted <= 0) {
      return Optional.of(
          ValueFault.of(Kind.TIME, key, value, key.name() + " must be finite and above zero."));
    }
    if (seconds >= 0 && seconds == counted) {
      return Optional.empty();
    }
    String flaw =
        seconds < 0
            ? " is negative."
            : " is over 68 years, and overflows Slurm's count of seconds.";
    ValueFault fault =
        ValueFault.of(Kind.TIME, key, value, key.name() + "=" + value + flaw)
            .correctedTo("UNLIMITED", false);
    boolean refused = counted < 0 && !key.name().equals("PreemptExemptTime");
    return Optional.of(refused ? fault : fault.having(Effect.IGNORED));
  }

  static long seconds(String time) {
    if (time.startsWith("-")) {
      return -seconds(time.substring(1) + "-");
    }
    String[] fields = time.split("[-:]");
    int first = time.contains("-") ? 0 : fields.length == 3 ? 1 : 2;
    long seconds = 0;
    for (int i = 0; i < fields.length; i++) {
      seconds +=
          Math.min(NumberFaults.leadingDecimal(fields[i]), 1L << 40) * SECONDS_PER_FIELD[first + i];
    }
    return seconds;
  }

  private static ValueFault malformed(ConfKey key, String value) {
    String problem =
        key.name()
            + " takes minutes, hours:minutes:seconds, days-hours or UNLIMITED, not \""
            + value
            + "\".";
    ValueFault fault = ValueFault.of(Kind.TIME, key, value, problem);
    Matcher withUnit = WITH_UNIT.matcher(value);
    if (withUnit.matches()) {
      String rest =
          switch (withUnit.group(2).toLowerCase(Locale.ROOT).charAt(0)) {
            case 'd' -> "-00:00:00";
            case 'h' -> ":00:00";
            default -> "";
          };
      return fault.correctedTo(withUnit.group(1) + rest, true);
    }
    return value.matches("\\d+(:\\d+){3}")
        ? fault.correctedTo(value.replaceFirst(":", "-"), false)
        : fault;
  }
}
