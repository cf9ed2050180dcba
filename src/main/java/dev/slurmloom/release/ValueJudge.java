package dev.slurmloom.release;

import dev.slurmloom.release.ValueFault.Kind;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;

/** Judges one value by itself, as one release would. */
public final class ValueJudge {
  private static final int HIGHEST_PORT = 65_535;

  private ValueJudge() {}

  /** The gravest fault of a value, given as Slurm sees it: without quotes or escapes. */
  public static Optional<ValueFault> fault(ConfKey key, String value, Release release) {
    if (key.status(release) == KeyStatus.DEFUNCT) {
      if (key.id().equals("cgroup.TaskAffinity")) {
        return unless(NumberNotation.bool(value).equals(Optional.of(false)), key, value, "only NO");
      }
      boolean stillParsed = key.scope() == KeyScope.CGROUP && !key.name().equals("CgroupAutomount");
      if (!NumberFaults.isBounded(key) && !stillParsed) {
        return Optional.empty();
      }
    }
    return switch (key.type()) {
      case TEXT ->
          WordConflicts.fault(key, value, release)
              .or(() -> OptionCeilings.fault(key, value, release));
      case RECORD -> Optional.empty();
      case UINT16, UINT32, UINT64, MIB32, MIB64 -> NumberFaults.integerFault(key, value, release);
      case DECIMAL -> NumberFaults.decimalFault(key, value, release);
      case FLOAT -> floatFault(key, value, release);
      case BOOLEAN -> booleanFault(key, value);
      case TIME -> TimeFaults.fault(key, value);
      case LOG_LEVEL ->
          value.matches("\\d.*") ? Optional.empty() : WordFaults.fault(key, value, release);
      case WORD, WORDS, LIMITS, PLUGIN, PLUGINS -> WordFaults.fault(key, value, release);
      case PORT_RANGE ->
          unless(isPortRange(value), key, value, "a port, or a rising range such as 6817-6820");
      case PORTS ->
          unless(all(value, "[-,\\[\\]]", ValueJudge::isPort), key, value, "ports from 1 to 65535");
      case PATHS ->
          unless(
              value.equalsIgnoreCase("none") || all(value, ",", path -> path.startsWith("/")),
              key,
              value,
              "absolute paths separated by commas, or none");
      case LICENSES ->
          unless(
              all(value, "[,;|]", licence -> isLicence(licence, release)),
              key,
              value,
              "names with optional counts, such as matlab:10,ansys");
      case CONTROLLER ->
          unless(value.matches("[^()]*|[^)]*\\([^)]*\\)"), key, value, "a host, or host(address)");
    };
  }

  private static Optional<ValueFault> floatFault(ConfKey key, String value, Release release) {
    String number = "[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?";
    if (value.matches(number + "|(?i)UNLIMITED|INFINITE")
        || !release.has(Behaviour.CGROUP_PERCENTAGES_CHECKED)) {
      return Optional.empty();
    }
    ValueFault fault =
        ValueFault.of(
                Kind.NUMBER,
                key,
                value,
                key.name() + " takes a bare number, not \"" + value + "\".")
            .logging("is not a valid number");
    String meant = value.replaceFirst("%$", "").replace(',', '.');
    return Optional.of(
        meant.matches(number) ? fault.correctedTo(meant, !value.contains(",")) : fault);
  }

  private static Optional<ValueFault> booleanFault(ConfKey key, String value) {
    if (NumberNotation.bool(value).isPresent()) {
      return Optional.empty();
    }
    ValueFault fault =
        ValueFault.of(
                Kind.BOOLEAN, key, value, key.name() + " takes YES or NO, not \"" + value + "\".")
            .logging("\"" + value + "\" is not a valid option for \"" + key.name() + "\"");
    if (value.matches("(?i)y|on|enabled?|'yes'")) {
      return Optional.of(fault.correctedTo("YES", true));
    }
    return Optional.of(
        value.matches("(?i)n|off|disabled?|'no'") ? fault.correctedTo("NO", true) : fault);
  }

  private static Optional<ValueFault> unless(
      boolean sound, ConfKey key, String value, String expected) {
    return sound
        ? Optional.empty()
        : Optional.of(
            ValueFault.of(
                Kind.MALFORMED,
                key,
                value,
                key.name() + " takes " + expected + ", not \"" + value + "\"."));
  }

  private static boolean all(String list, String separator, Predicate<String> sound) {
    return Arrays.stream(list.split(separator))
        .allMatch(item -> item.isEmpty() || sound.test(item));
  }

  private static boolean isLicence(String text, Release release) {
    String signs = release.has(Behaviour.LICENSE_COUNT_AFTER_EQUALS) ? ":=" : ":";
    return text.matches("[^\\s" + signs + "]*([" + signs + "]\\+?\\d*)?");
  }

  private static boolean isPort(String text) {
    long port = NumberFaults.leadingDecimal(text);
    return port > 0 && port <= HIGHEST_PORT;
  }

  private static boolean isPortRange(String text) {
    long first = NumberFaults.leadingDecimal(text);
    int hyphen = text.indexOf('-');
    return first > 0
        && text.matches("\\+?\\d+(-.*)?")
        && (hyphen < 0 || NumberFaults.leadingDecimal(text.substring(hyphen + 1)) > first);
  }
}
