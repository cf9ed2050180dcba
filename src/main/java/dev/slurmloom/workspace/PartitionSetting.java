package dev.slurmloom.workspace;

import dev.slurmloom.analysis.memory.MemorySetting;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.partitions.SharingEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One key as a form shows it.
 *
 * @param scope the partition's line, or the whole cluster
 * @param own what is written there; empty if nothing is
 * @param fallback the value that applies without it; empty if there is none to name
 * @param origin where that value is written; empty if it is Slurm's own default
 * @param choices values to offer; others may be valid too
 */
public record PartitionSetting(
    KeyScope scope,
    String key,
    String own,
    String fallback,
    Optional<Origin> origin,
    List<String> choices) {
  /** Where an inherited value comes from, such as "DEFAULT" or "cluster". */
  public record Origin(String kind, Span span) {}

  private static final List<String> COMMON =
      List.of(
          "Nodes",
          "Default",
          "MaxTime",
          "DefaultTime",
          "DefMemPerCPU",
          "DefMemPerNode",
          "MaxMemPerCPU",
          "MaxMemPerNode",
          "MinNodes",
          "MaxNodes",
          "MaxCPUsPerNode",
          "OverSubscribe",
          "PriorityTier",
          "PriorityJobFactor",
          "State",
          "Topology");
  private static final Map<String, String> SLURM_DEFAULTS =
      Map.of(
          "Default",
          "NO",
          "MaxTime",
          "UNLIMITED",
          "DefaultTime",
          "as MaxTime",
          "MinNodes",
          "0",
          "MaxNodes",
          "UNLIMITED",
          "MaxCPUsPerNode",
          "UNLIMITED",
          "OverSubscribe",
          "NO",
          "PriorityTier",
          "1",
          "PriorityJobFactor",
          "1",
          "State",
          "UP");

  /** The common keys that the release has, then any other that the partition sets or inherits. */
  public static List<PartitionSetting> of(Cluster cluster, Partition partition) {
    Stream<String> common =
        COMMON.stream().filter(key -> otherKeys(cluster.release()).contains(key));
    Stream<String> written =
        partition
            .attributes()
            .inheritedThenOwn()
            .map(
                pair ->
                    KeyCatalog.find(KeyScope.PARTITION, pair.key())
                        .map(ConfKey::name)
                        .orElse(pair.key()))
            .sorted();
    return Stream.concat(common, written)
        .distinct()
        .map(key -> of(cluster, partition, key))
        .toList();
  }

  /** Every key that a partition's line may have. */
  public static List<String> otherKeys(Release release) {
    return KeyCatalog.keys(KeyScope.PARTITION, release).stream().map(ConfKey::name).toList();
  }

  private static PartitionSetting of(Cluster cluster, Partition partition, String key) {
    Optional<Pair> fromDefault = partition.attributes().inherited(key);
    Optional<Pair> fromCluster =
        Stream.of(
                MemorySetting.defaultOf(cluster, partition),
                MemorySetting.limitOf(cluster, partition))
            .flatMap(Optional::stream)
            .map(MemorySetting::pair)
            .filter(pair -> cluster.settings().pair(key).equals(Optional.of(pair)))
            .findFirst();
    String unset =
        key.equals("Topology")
            ? cluster.topologies().standard().name()
            : SLURM_DEFAULTS.getOrDefault(key, "");
    return new PartitionSetting(
        KeyScope.PARTITION,
        key,
        partition.line().pair(key).map(Pair::value).orElse(""),
        fromDefault.or(() -> fromCluster).map(Pair::value).orElse(unset),
        fromDefault
            .map(pair -> new Origin("DEFAULT", pair.span()))
            .or(() -> fromCluster.map(pair -> new Origin("cluster", pair.span()))),
        choices(cluster, KeyScope.PARTITION, key));
  }

  /** SelectType and SelectTypeParameters. */
  public static List<PartitionSetting> ofCluster(Cluster cluster) {
    boolean byCore =
        !SelectMode.of(cluster).isLinear()
            && cluster.release().has(Behaviour.CORE_MEMORY_BY_DEFAULT);
    return List.of(
        global(
            cluster,
            "SelectType",
            cluster.release().has(Behaviour.CONS_TRES_BY_DEFAULT)
                ? "select/cons_tres"
                : "select/linear"),
        global(cluster, "SelectTypeParameters", byCore ? "CR_Core_Memory" : ""));
  }

  private static PartitionSetting global(Cluster cluster, String key, String fallback) {
    return new PartitionSetting(
        KeyScope.GLOBAL,
        key,
        cluster.settings().text(key).orElse(""),
        fallback,
        Optional.empty(),
        choices(cluster, KeyScope.GLOBAL, key));
  }

  private static List<String> choices(Cluster cluster, KeyScope scope, String key) {
    return switch (key) {
      case "Topology" -> cluster.topologies().all().stream().map(Topology::name).toList();
      case "OverSubscribe" -> List.of("NO", "EXCLUSIVE", "YES:2", "FORCE:1", "FORCE:2", "FORCE:4");
      default ->
          KeyCatalog.find(scope, key)
              .map(
                  known ->
                      known.type() == ValueType.BOOLEAN
                          ? List.of("YES", "NO")
                          : known.words(cluster.release()))
              .orElse(List.of());
    };
  }

  /** What is wrong with a value by itself; quick enough to ask while it is typed. */
  private static Optional<String> fault(KeyScope scope, String key, String value, Release release) {
    return value.isEmpty()
        ? Optional.empty()
        : KeyCatalog.refusal(scope, key, value, release)
            .or(
                () ->
                    KeyCatalog.find(scope, key)
                        .flatMap(known -> ValueJudge.fault(known, value, release))
                        .map(ValueFault::problem));
  }

  /**
   * Writes a value, or removes the key for an empty one. Refuses what would keep slurmctld from
   * starting.
   */
  public static Edit change(KeyScope scope, String partition, String key, String value) {
    Edit edit =
        scope == KeyScope.GLOBAL
            ? changeCluster(key, value)
            : changePartition(partition, key, value);
    return new Edit(
        edit.name(),
        (design, cluster) -> {
          fault(scope, key, value, cluster.release())
              .ifPresent(
                  problem -> {
                    throw new EditRefused(problem);
                  });
          Snapshot before = Snapshot.of(design, ReleaseChoice.given(cluster.controllerRelease()));
          Snapshot after = before.apply(edit);
          List<String> known = fatal(before).map(Finding::rule).toList();
          fatal(after)
              .filter(finding -> !known.contains(finding.rule()))
              .findFirst()
              .ifPresent(
                  finding -> {
                    throw new EditRefused("Slurm would not start: " + finding.message() + ".");
                  });
          return after.design();
        });
  }

  private static Edit changeCluster(String key, String value) {
    if (value.isEmpty()) {
      return SettingEdits.unset(key);
    }
    return key.equals("SelectType") ? SharingEdits.selectType(value) : SettingEdits.set(key, value);
  }

  /** The bare edit of {@link #change}, for a caller that judges the result itself. */
  public static Edit changePartition(String partition, String key, String value) {
    if (value.isEmpty()) {
      return PartitionEdits.unset(partition, key);
    }
    return key.equalsIgnoreCase("Default") && NumberNotation.bool(value).orElse(false)
        ? PartitionEdits.makeDefault(partition)
        : PartitionEdits.set(partition, key, value);
  }

  private static Stream<Finding> fatal(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .filter(finding -> finding.severity() == Severity.FATAL);
  }
}
