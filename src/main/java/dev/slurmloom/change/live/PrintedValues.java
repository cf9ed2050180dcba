package dev.slurmloom.change.live;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.TimeNotation;
import dev.slurmloom.release.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Brings a value as slurm.conf has it, and as scontrol prints it, to one form. */
final class PrintedValues {
  private static final Pattern NOTHING =
      Pattern.compile("(?i)|\\(null( type)?\\)|N/A|none|unknown|\\w++/none");
  private static final Pattern UNIT = Pattern.compile(" (sec|min|usec|nodes/min|percent)$");
  private static final Pattern LIST =
      Pattern.compile(
          ".*(Parameters|Params|Types|Weights|TRES|Accounts|Groups|Qos|Frequency|Users|Parts)");
  private static final Pattern ANY_CASE =
      Pattern.compile("ClusterName|QOS|(Allow|Deny)(Accounts|Qos)|.*(Weights|TRES)");
  private static final List<String> LOG_LEVELS =
      List.of(
          "quiet", "fatal", "error", "info", "verbose", "debug", "debug2", "debug3", "debug4",
          "debug5");

  /** Slurm rewrites these in ways that are not modelled, so only a match tells anything. */
  private static final Set<String> REWRITTEN =
      Set.of(
          "CpuFreqDef",
          "CpuBind",
          "LogTimeFormat",
          "TaskPluginParam",
          "HealthCheckNodeState",
          "SuspendExcStates",
          "SlurmctldSyslogDebug",
          "SlurmdSyslogDebug");

  /** What a word brings with it, by key and word. */
  private static final Map<String, String> IMPLIED =
      Map.ofEntries(
          Map.entry("AccountingStorageEnforce safe", "limits,associations"),
          Map.entry("AccountingStorageEnforce limits", "associations"),
          Map.entry("AccountingStorageEnforce qos", "associations"),
          Map.entry("AccountingStorageEnforce wckeys", "associations"),
          Map.entry("AccountingStorageEnforce nojobs", "nosteps"),
          Map.entry("DebugFlags tls", "audittls"),
          Map.entry("PrologFlags contain", "alloc"),
          Map.entry("PrologFlags x11", "alloc,contain"),
          Map.entry("PrologFlags runinjob", "alloc,contain"),
          Map.entry("PrologFlags nohold", "alloc"),
          Map.entry("PrologFlags deferbatch", "alloc"),
          Map.entry("PrologFlags forcerequeueonfail", "alloc"));

  /** Words that are printed as others, by key and word. */
  private static final Map<String, String> PRINTED_AS =
      Map.ofEntries(
          Map.entry("AccountingStorageEnforce all", "associations,limits,qos,safe,wckeys"),
          Map.entry("AccountingStorageEnforce 1", "associations"),
          Map.entry("AccountingStorageEnforce 2", "associations,limits"),
          Map.entry("DebugFlags elasticsearch", "jobcomp"),
          Map.entry("DebugFlags jag", "jobaccountgather"),
          Map.entry("DebugFlags jobcontainer", "namespace"),
          Map.entry("DebugFlags net", "network"),
          Map.entry("DebugFlags netraw", "networkraw"),
          Map.entry("DebugFlags powersave", "power"),
          Map.entry("DebugFlags task", ""),
          Map.entry("DebugFlags threads", "thread"),
          Map.entry("DebugFlags trigger", "triggers"),
          Map.entry("DebugFlags workq", "thread"),
          Map.entry("DebugFlags workqueue", "thread"),
          Map.entry("EnforcePartLimits yes", "any"),
          Map.entry("EnforcePartLimits up", "any"),
          Map.entry("EnforcePartLimits true", "any"),
          Map.entry("EnforcePartLimits 1", "any"),
          Map.entry("EnforcePartLimits down", "no"),
          Map.entry("EnforcePartLimits false", "no"),
          Map.entry("EnforcePartLimits 0", "no"),
          Map.entry("OverSubscribe yes", "yes:4"),
          Map.entry("OverSubscribe force", "force:4"),
          Map.entry("OverSubscribe yes:1", "no"),
          Map.entry("PreemptMode off", ""),
          Map.entry("PreemptMode cluster", ""),
          Map.entry("PreemptMode on", "suspend"),
          Map.entry("PriorityFlags fair_tree", ""),
          Map.entry("PriorityFlags depth_oblivious", "depth_oblivious,no_fair_tree"),
          Map.entry(
              "PriorityFlags no_normal_all",
              "no_normal_assoc,no_normal_part,no_normal_qos,no_normal_tres"),
          Map.entry(
              "PrivateData all", "accounts,events,jobs,nodes,partitions,reservations,usage,users"),
          Map.entry("PrivateData account", "accounts"),
          Map.entry("PrivateData event", "events"),
          Map.entry("PrivateData job", "jobs"),
          Map.entry("PrivateData node", "nodes"),
          Map.entry("PrivateData partition", "partitions"),
          Map.entry("PrivateData reservation", "reservations"),
          Map.entry("PrivateData user", "users"),
          Map.entry("PrivateData cloud", ""));

  /** Those that Slurm tracks unasked. */
  private static final Set<String> BUILT_IN_TRES =
      words("cpu,mem,energy,node,billing,fs/disk,vmem,pages,gres/gpumem,gres/gpuutil");

  private PrintedValues() {}

  static boolean same(ConfKey key, String written, String printed) {
    return form(key, written).equals(form(key, UNIT.matcher(printed).replaceFirst("")));
  }

  /** Whether a printed value that does not match this one is proof of another setting. */
  static boolean tells(ConfKey key, Release release, String written) {
    if (REWRITTEN.contains(key.name())) {
      return false;
    }
    if (isNothing(written)) {
      return true;
    }
    return switch (key.type()) {
      case WORD, WORDS ->
          key.name().equals("AccountingStorageTRES")
              || key.name().equals("OverSubscribe")
              || words(String.join(",", key.words(release))).containsAll(words(written));
      case TEXT -> !written.contains("%");
      case TIME -> TimeNotation.minutes(written).isPresent();
      default -> !isNumber(key) || fits(key, NumberNotation.integer(written));
    };
  }

  static boolean isNothing(String value) {
    return NOTHING.matcher(value).matches();
  }

  /** The memory that {@code prefix}PerCPU or {@code prefix}PerNode gives; empty if neither does. */
  static String memory(String prefix, Function<String, String> values) {
    return List.of("CPU", "Node").stream()
        .flatMap(
            per ->
                NumberNotation.integer(values.apply(prefix + "Per" + per)).stream()
                    .filter(mib -> mib > 0 && mib != NumberNotation.UNLIMITED)
                    .mapToObj(mib -> mib + " per " + (per.equals("CPU") ? per : "node")))
        .collect(Collectors.joining(" and "));
  }

  static SortedSet<String> words(String list) {
    return items(list.toLowerCase(Locale.ROOT));
  }

  static SortedSet<String> items(String list) {
    return Arrays.stream(list.split(","))
        .map(String::strip)
        .filter(item -> !item.isEmpty() && !item.equals("(null)"))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean isNumber(ConfKey key) {
    return key.type().isInteger() || key.type() == ValueType.DECIMAL;
  }

  private static boolean fits(ConfKey key, OptionalLong number) {
    long most = key.type().bits() == 16 ? 65_534 : Integer.MAX_VALUE;
    return number.isPresent()
        && (number.getAsLong() == NumberNotation.UNLIMITED
            || (number.getAsLong() >= 0 && number.getAsLong() <= most));
  }

  private static String form(ConfKey key, String value) {
    String lower = value.toLowerCase(Locale.ROOT);
    if (isNumber(key)) {
      return number(key, lower);
    }
    if (isNothing(value) && !(key.type() == ValueType.LIMITS && lower.equals("none"))) {
      return "";
    }
    return switch (key.type()) {
      case BOOLEAN -> NumberNotation.bool(value).map(String::valueOf).orElse(lower);
      case TIME ->
          TimeNotation.minutes(value).stream().mapToObj(Long::toString).findAny().orElse(lower);
      case WORD, WORDS -> String.join(",", flags(key, lower));
      case LOG_LEVEL -> lower.matches("\\d") ? LOG_LEVELS.get(Integer.parseInt(lower)) : lower;
      case PLUGIN, PLUGINS ->
          String.join(",", words(lower.replaceAll("\\b\\w++/", "").replace("rsmi", "gpu")));
      case LIMITS, PATHS -> String.join(",", items(value));
      case LICENSES -> String.join(",", items(value.replace(';', ',').replaceAll(":1\\b", "")));
      case PORT_RANGE -> value.replaceFirst("^(\\d++)-\\1$", "$1");
      default -> text(key, ANY_CASE.matcher(key.name()).matches() ? lower : value);
    };
  }

  private static String text(ConfKey key, String value) {
    if (value.equalsIgnoreCase("ALL")) {
      return "all";
    }
    return LIST.matcher(key.name()).matches() ? String.join(",", items(value)) : value;
  }

  private static String number(ConfKey key, String value) {
    if (key.name().equals("SuspendTime") && value.matches("none|-1|infinite")) {
      return "unlimited";
    }
    if (key.scope() != KeyScope.GLOBAL && value.equals("global")) {
      return "";
    }
    OptionalLong number = NumberNotation.integer(value);
    if (number.isEmpty()) {
      return isNothing(value) ? "" : value;
    }
    long allOnes = key.type().bits() == 32 ? 0xFFFF_FFFFL : 0xFFFFL;
    return number.getAsLong() == NumberNotation.UNLIMITED || number.getAsLong() == allOnes
        ? "unlimited"
        : Long.toString(number.getAsLong());
  }

  private static SortedSet<String> flags(ConfKey key, String value) {
    SortedSet<String> flags = new TreeSet<>();
    for (String word : words(value)) {
      flags.addAll(words(PRINTED_AS.getOrDefault(key.name() + " " + word, word)));
      flags.addAll(words(IMPLIED.getOrDefault(key.name() + " " + word, "")));
    }
    if (key.name().equals("AccountingStorageTRES")) {
      flags.removeAll(BUILT_IN_TRES);
    }
    return flags;
  }
}
