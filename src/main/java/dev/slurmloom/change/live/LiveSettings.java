package dev.slurmloom.change.live;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files against {@code scontrol show config}. */
final class LiveSettings {
  private static final Pattern MEMORY = Pattern.compile("(Def|Max)MemPer(CPU|Node)");
  private static final Pattern PRINTED_ELSEWHERE =
      Pattern.compile(MEMORY + "|(Control|Backup)(Machine|Controller|Addr)");

  private final Cluster cluster;
  private final Settings settings;
  private final LiveTally tally;

  LiveSettings(Cluster cluster, LiveTally tally) {
    this.cluster = cluster;
    this.settings = cluster.settings();
    this.tally = tally;
  }

  void compare(Map<String, String> config) {
    Map<String, String> printed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    printed.putAll(config);
    config.forEach(
        (name, value) -> {
          Optional<ConfKey> key = KeyCatalog.find(KeyScope.GLOBAL, name);
          if (key.isPresent() && compare(key.get(), value, printed)) {
            tally.count("setting", key.get().name());
          } else if (key.isEmpty()
              && !name.equals(name.toUpperCase(Locale.ROOT))
              && !PrintedValues.isNothing(value)) {
            tally.skip(LiveTally.UNCLEAR, name);
          }
        });
    for (ConfKey key : KeyCatalog.keys(KeyScope.GLOBAL, cluster.release())) {
      if (key.type() != ValueType.RECORD
          && settings.pair(key.name()).isPresent()
          && !printed.containsKey(key.name())
          && !PRINTED_ELSEWHERE.matcher(key.name()).matches()) {
        // From 24.11 a script has a line only if it is set.
        if (key.accumulates(cluster.release()) && printed.containsKey("X11Parameters")) {
          tally.differs("cluster", "", key.name(), written(key), "");
        } else {
          tally.skip(LiveTally.UNPRINTED, key.name());
        }
      }
    }
  }

  private boolean compare(ConfKey key, String value, Map<String, String> all) {
    String name = key.name();
    if (name.endsWith("Pass")) {
      if (settings.pair(name).isPresent() || !PrintedValues.isNothing(value)) {
        tally.skip("May hold a secret", name);
      }
      return false;
    }
    if (MEMORY.matcher(name).matches()) {
      return compareMemory(name.substring(0, "DefMem".length()), all);
    }
    if (name.equals("SlurmctldHost")) {
      return compareControllers(value);
    }
    boolean set = settings.pair(name).isPresent();
    if (set && !KeyCatalog.keys(KeyScope.GLOBAL, cluster.release()).contains(key)) {
      tally.skip(LiveTally.UNPRINTED, name);
      return false;
    }
    Optional<String> expected =
        derived(name).or(() -> set ? Optional.of(written(key)) : PrintedDefaults.of(name, cluster));
    if (expected.isEmpty() || mayBeAdjusted(key, expected.get(), value)) {
      if (set || !PrintedValues.isNothing(value)) {
        tally.skip(set ? LiveTally.UNCLEAR : "Not set, and the default is not known", name);
      }
      return false;
    }
    String printed = value;
    if (name.matches("Slurmd?User")) {
      printed =
          value.replaceFirst("(.*)\\((\\d+)\\)", expected.get().matches("\\d+") ? "$2" : "$1");
    }
    if (name.equals("TopologyPlugin")) {
      printed = value.replaceFirst("/(default|flat)$", "/none");
    }
    return tally.compare("cluster", "", key, cluster.release(), expected.get(), set, printed);
  }

  private String written(ConfKey key) {
    return key.accumulates(cluster.release())
        ? settings.all(key.name()).stream().map(Pair::value).collect(Collectors.joining(","))
        : settings.text(key.name()).orElse("");
  }

  /** What Slurm works out from other settings. */
  private Optional<String> derived(String name) {
    String written = settings.text(name).orElse("");
    return switch (name) {
      case "SelectType" -> Optional.of("select/" + cluster.selectType());
      case "TopologyPlugin" -> Optional.of(written.replaceFirst("/(default|flat)$", "/none"));
      case "MaxNodeCount" ->
          Optional.of("" + Math.max(settings.number(name).orElse(0), cluster.nodes().size()));
      case "UnkillableStepTimeout" ->
          Optional.of("" + Math.max(60, 5 * settings.number("MessageTimeout").orElse(10)))
              .filter(_ -> written.isEmpty() && cluster.release().atLeast(Release.V24_11));
      case "PropagateResourceLimits" ->
          Optional.of("").filter(_ -> settings.pair("PropagateResourceLimitsExcept").isPresent());
      case "BcastParameters" -> settings.text("SbcastParameters").filter(_ -> written.isEmpty());
      case "JobRequeue" -> Optional.of("1").filter(_ -> settings.number(name).orElse(0) > 1);
      case "MinJobAge" -> Optional.of("2").filter(_ -> settings.number(name).orElse(2) < 2);
      case "SchedulerTimeSlice" ->
          Optional.of("30").filter(_ -> settings.number(name).orElse(5) < 5);
      case "PreemptExemptTime" ->
          Optional.of("NONE").filter(_ -> written.matches("(?i)-1|unlimited|infinite"));
      case "TrackWCKey" ->
          Optional.of("yes")
              .filter(
                  _ ->
                      settings.mentions("AccountingStorageEnforce", "wckeys")
                          || settings.mentions("AccountingStorageEnforce", "all"));
      case "SelectTypeParameters" ->
          Optional.of("CR_Core_Memory")
              .filter(_ -> written.isEmpty() && !cluster.selectType().equals("linear"));
      default -> Optional.empty();
    };
  }

  /** Whether another setting may have moved the value away from what the files say. */
  private boolean mayBeAdjusted(ConfKey key, String expected, String printed) {
    if (PrintedValues.same(key, expected, printed)) {
      return false;
    }
    return switch (key.name()) {
      case "PrologFlags" ->
          PrintedValues.same(key, expected + ",Contain", printed)
              && (settings.pair("JobContainerType").isPresent()
                  || settings.pair("NamespaceType").isPresent());
      case "UnkillableStepTimeout" ->
          settings.pair(key.name()).isEmpty()
              && settings.pair("MessageTimeout").isPresent()
              && !cluster.release().atLeast(Release.V24_11);
      case "MaxJobCount" ->
          settings.number("MaxJobId").orElse(Integer.MAX_VALUE)
                  - settings.number("FirstJobId").orElse(1)
              < NumberNotation.integer(expected).orElse(0);
      case "TreeWidth" -> expected.equals("0");
      case "SelectTypeParameters" ->
          !expected.isEmpty()
              && !expected.matches("(?i).*CR_(CPU|Core|Socket|Memory)(_Memory)?(,.*)?");
      case "HealthCheckTimeout" -> expected.equals("0") && printed.startsWith("60 ");
      case "PriorityFlags" ->
          printed.contains("NO_NORMAL_ALL") && settings.mentions(key.name(), "NO_NORMAL_");
      case "PriorityDecayHalfLife", "PriorityMaxAge" ->
          expected.matches("(?i)-1|unlimited|infinite");
      case "SuspendTimeout" -> expected.equals("0") && printed.equals("NONE");
      case "GresTypes" -> settings.mentions("NodeFeaturesPlugins", "knl");
      case "CommunicationParameters" -> settings.mentions("TopologyParam", "InAddrAny");
      case "CertgenType",
          "CertgenParameters",
          "PrioritySiteFactorPlugin",
          "PrioritySiteFactorParameters" ->
          PrintedValues.isNothing(printed);
      default -> false;
    };
  }

  private boolean compareMemory(String prefix, Map<String, String> all) {
    String written = PrintedValues.memory(prefix, key -> settings.text(key).orElse(""));
    String printed = PrintedValues.memory(prefix, key -> all.getOrDefault(key, ""));
    if (written.contains(" and ")) {
      tally.skip(LiveTally.UNCLEAR, prefix);
      return false;
    }
    if (!written.equals(printed)) {
      tally.differs("cluster", "", prefix, written, printed);
    }
    return true;
  }

  private boolean compareControllers(String printed) {
    List<Servers.Server> servers = Servers.controllers(settings);
    // Slurm puts the host's own name in the place of localhost.
    if (servers.stream().anyMatch(server -> server.name().equals("localhost"))) {
      tally.skip(LiveTally.UNCLEAR, "SlurmctldHost");
      return false;
    }
    String written =
        servers.stream()
            .map(
                server ->
                    server.address().isEmpty() || server.address().equals(server.name())
                        ? server.name()
                        : server.name() + "(" + server.address() + ")")
            .collect(Collectors.joining(","));
    if (!written.equals(printed.replaceAll("(?<![^,])([^,(]++)\\(\\1\\)", "$1"))) {
      tally.differs("cluster", "", "SlurmctldHost", written, printed);
    }
    return true;
  }
}
