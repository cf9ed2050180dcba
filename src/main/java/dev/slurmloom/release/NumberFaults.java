package dev.slurmloom.release;

import dev.slurmloom.release.ValueFault.Effect;
import dev.slurmloom.release.ValueFault.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Faults of numeric values: their notation, their width, and the bounds of single keys. */
final class NumberFaults {
  private static final Map<String, List<CatalogResource.CatalogRow>> BOUNDS =
      CatalogResource.byKey("bounds.tsv");
  private static final Pattern LEADING_DECIMAL = Pattern.compile("\\s*([-+]?\\d+)");
  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d{1,9}(?:\\.\\d{1,9})?)([mgt])(i?b)?");
  private static final long HIGHEST_32 = 0xffff_ffffL;

  private NumberFaults() {}

  static Optional<ValueFault> integerFault(ConfKey key, String value, Release release) {
    OptionalLong number = read(value, key.type().bits());
    return number.isPresent()
        ? outOfBounds(key, number.getAsLong(), release)
            .or(() -> octal(key, value, number.getAsLong()))
        : Optional.of(notANumber(key, value));
  }

  private static Optional<ValueFault> octal(ConfKey key, String value, long read) {
    if (!value.startsWith("0") || !value.matches("0+[1-7][0-7]+")) {
      return Optional.empty();
    }
    String problem =
        "The leading zero makes "
            + key.name()
            + "="
            + value
            + " octal, so it is read as "
            + read
            + ".";
    return Optional.of(
        ValueFault.of(Kind.OCTAL, key, value, problem)
            .having(Effect.IGNORED)
            .correctedTo(value.replaceFirst("^0+", ""), false));
  }

  static boolean isBounded(ConfKey key) {
    return BOUNDS.containsKey(key.id());
  }

  static Optional<ValueFault> decimalFault(ConfKey key, String value, Release release) {
    if (value.matches("(?i)-1|none|infinite")
        || (key.strictness() == Strictness.IGNORED && value.equalsIgnoreCase("unlimited"))) {
      return Optional.empty();
    }
    long read = leadingDecimal(value);
    if (read < 0 || read > HIGHEST_32) {
      ValueFault fault =
          ValueFault.of(Kind.NUMBER, key, value, key.name() + "=" + value + " is out of range.");
      Behaviour checked =
          key.scope() == KeyScope.GLOBAL
              ? Behaviour.SUSPEND_TIME_CHECKED
              : Behaviour.PARTITION_SUSPEND_TIME_CHECKED;
      return Optional.of(release.has(checked) ? fault : fault.having(Effect.IGNORED));
    }
    if (value.matches("\\+?\\d+")) {
      return Optional.empty();
    }
    String problem =
        key.name() + " takes a plain number, so \"" + value + "\" is read as " + read + ".";
    return Optional.of(ValueFault.of(Kind.NUMBER, key, value, problem).having(Effect.IGNORED));
  }

  /**
   * What C's strtol makes of the text in base ten: 0 without digits, and the nearest long when
   * there are too many.
   */
  static long leadingDecimal(String text) {
    Matcher digits = LEADING_DECIMAL.matcher(text);
    if (!digits.lookingAt()) {
      return 0;
    }
    try {
      return Long.parseLong(digits.group(1));
    } catch (NumberFormatException _) {
      return digits.group(1).startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
  }

  private static OptionalLong read(String value, int bits) {
    if (value.isEmpty()) {
      return OptionalLong.of(0);
    }
    if (bits == Long.SIZE && value.matches("[1-9]\\d{18,19}")) {
      return new BigInteger(value).bitLength() <= bits
          ? OptionalLong.of(NumberNotation.UNLIMITED)
          : OptionalLong.empty();
    }
    OptionalLong number = NumberNotation.integer(value);
    if (number.isEmpty() || value.matches("(?i)unlimited|infinite") || bits == Long.SIZE) {
      return number;
    }
    boolean suffixRefused = bits == Short.SIZE && value.matches(".*[kK]");
    return suffixRefused || number.getAsLong() >>> bits != 0 ? OptionalLong.empty() : number;
  }

  private static ValueFault notANumber(ConfKey key, String value) {
    String pair = key.name() + "=" + value;
    Matcher size = SIZE.matcher(value);
    if ((key.type() == ValueType.MIB32 || key.type() == ValueType.MIB64) && size.matches()) {
      return invalid(
              key,
              value,
              key.name()
                  + " is a plain number of MiB and takes no unit, so "
                  + value
                  + " is wrong.")
          .correctedTo(mebibytes(size).toString(), true);
    }
    if (value.matches("0\\d*[89]\\d*")) {
      return invalid(
              key, value, "The leading zero makes " + pair + " octal, where there is no 8 or 9.")
          .correctedTo(value.replaceFirst("^0+", ""), true);
    }
    if (value.matches("-\\d+")) {
      ValueFault fault = invalid(key, value, pair + " is negative.").logging("is less than zero");
      return value.equals("-1") ? fault.correctedTo("UNLIMITED", false) : fault;
    }
    if (value.matches("\\d+")) {
      String most = BigInteger.TWO.pow(key.type().bits()).subtract(BigInteger.ONE).toString();
      return invalid(key, value, pair + " is above the largest value, " + most + ".")
          .logging(key.type().bits() == Long.SIZE ? "is out of range" : "is greater than " + most);
    }
    ValueFault fault =
        invalid(key, value, key.name() + " takes a whole number, not \"" + value + "\".");
    if (value.matches("\\d+(\\.0*|[,;])")) {
      return fault.correctedTo(value.replaceFirst("\\D.*", ""), true);
    }
    if (value.matches("(?i)yes|no")) {
      return fault.correctedTo(value.equalsIgnoreCase("yes") ? "1" : "0", false);
    }
    return fault;
  }

  private static BigInteger mebibytes(Matcher size) {
    int steps = "mgt".indexOf(size.group(2).toLowerCase(Locale.ROOT));
    return new BigDecimal(size.group(1))
        .multiply(BigDecimal.valueOf(1024).pow(steps))
        .toBigInteger();
  }

  private static ValueFault invalid(ConfKey key, String value, String problem) {
    return ValueFault.of(Kind.NUMBER, key, value, problem).logging("is not a valid number");
  }

  private static Optional<ValueFault> outOfBounds(ConfKey key, long number, Release release) {
    for (CatalogResource.CatalogRow row : BOUNDS.getOrDefault(key.id(), List.of())) {
      long least = Long.parseLong(row.text(1));
      long most = row.optional(2).map(Long::parseLong).orElse(NumberNotation.UNLIMITED);
      boolean low = number < least;
      if (row.appliesTo(release, 3) && (low || number > most)) {
        String bound =
            least == most
                ? "may only be " + least
                : low ? "must be at least " + least : "must be at most " + most;
        return Optional.of(
            ValueFault.of(Kind.NUMBER, key, "", key.name() + " " + bound + ".")
                .logging(row.text(4)));
      }
    }
    return Optional.empty();
  }
}
