package dev.slurmloom.edit.partitions;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.analysis.sharing.AllocationUnit;
import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.analysis.sharing.SharingPolicy;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the settings that a way of sharing nodes takes in the design's release. */
public final class SharingEdits {
  private static final String PARAMETERS = "SelectTypeParameters";
  private static final String OVERSUBSCRIBE = "OverSubscribe";

  private SharingEdits() {}

  /**
   * Where that takes the cluster off select/linear, the other partitions are set to go on giving
   * whole nodes. A partition that comes to share its nodes is given a memory default if it needs
   * one.
   *
   * @param times how many jobs may hold one core; read only for {@link
   *     SharingPolicy#OVERSUBSCRIBED}
   */
  public static Edit share(String name, SharingPolicy intent, int times) {
    return new Edit(
        "Set the sharing of " + name,
        (design, cluster) -> {
          if (intent == SharingPolicy.OVERSUBSCRIBED && (times < 2 || times > Short.MAX_VALUE)) {
            throw new EditRefused("Oversubscribing takes from 2 to 32,767 jobs on a core.");
          }
          List<Edit> steps = new ArrayList<>();
          if (intent.changesPlugin(cluster)) {
            steps.addAll(leaveLinear(cluster, name));
          }
          steps.add(ownKeys(name, intent, times));
          if (intent != SharingPolicy.WHOLE_NODES) {
            steps.add(coresNotSockets(name));
            steps.add(memoryDefault(name, intent == SharingPolicy.OVERSUBSCRIBED ? times : 1));
          }
          return Edit.sequence("", steps).apply(design, cluster);
        });
  }

  /**
   * Changes SelectType, and SelectTypeParameters so that Slurm still starts and memory stays as it
   * is.
   */
  public static Edit selectType(String plugin) {
    return new Edit(
        "Set SelectType",
        (design, cluster) -> {
          SelectMode before = SelectMode.of(cluster);
          boolean linear = plugin.toLowerCase(Locale.ROOT).endsWith("linear");
          Edit set = SettingEdits.set("SelectType", plugin);
          String unit =
              linear
                  ? (before.tracksMemory() ? "CR_Memory" : "")
                  : "CR_Core" + (before.tracksMemory() ? "_Memory" : "");
          return (linear == before.isLinear() ? set : set.then(withUnit(unit)))
              .apply(design, cluster);
        });
  }

  public static Edit stopSchedulingMemory() {
    return new Edit(
        "Stop scheduling memory",
        (design, cluster) ->
            withUnit(
                    switch (SelectMode.of(cluster).unit()) {
                      case NODE -> "";
                      case SOCKET -> "CR_Socket";
                      case CORE -> "CR_Core";
                      case CPU -> "CR_CPU";
                    })
                .apply(design, cluster));
  }

  /** Replaces the word that says what is given out, and keeps the modifiers. */
  private static Edit withUnit(String unit) {
    return new Edit(
        "",
        (design, cluster) -> {
          String value =
              Stream.concat(
                      Stream.of(unit),
                      Arrays.stream(cluster.settings().text(PARAMETERS).orElse("").split(","))
                          .filter(
                              word -> !word.matches("(?i)CR_((CPU|Core|Socket)(_Memory)?|Memory)")))
                  .filter(word -> !word.isEmpty())
                  .collect(Collectors.joining(","));
          return (value.isEmpty()
                  ? SettingEdits.unset(PARAMETERS)
                  : SettingEdits.set(PARAMETERS, value))
              .apply(design, cluster);
        });
  }

  private static List<Edit> leaveLinear(Cluster cluster, String except) {
    boolean hasTres =
        KeyCatalog.refusal(KeyScope.GLOBAL, "SelectType", "select/cons_tres", cluster.release())
            .isEmpty();
    return Stream.concat(
            Stream.of(selectType(hasTres ? "select/cons_tres" : "select/cons_res")),
            cluster.partitions().stream()
                .filter(
                    other ->
                        !other.name().equals(except)
                            && !PartitionSharing.of(cluster, other).forcesStacking())
                .map(other -> ownKeys(other.name(), SharingPolicy.WHOLE_NODES, 1)))
        .toList();
  }

  private static Edit ownKeys(String name, SharingPolicy intent, int times) {
    return new Edit(
        "",
        (design, cluster) -> {
          LineAttributes line = PartitionEdits.named(cluster, name).attributes();
          boolean oneKey = cluster.release().has(Behaviour.PARTITION_EXCLUSIVE_KEY);
          boolean exclusive =
              intent == SharingPolicy.WHOLE_NODES && !SelectMode.of(cluster).isLinear();
          ConfPatch patch = new ConfPatch(design).unset(line.line(), "Shared");
          String value =
              switch (intent) {
                case WHOLE_NODES -> exclusive && !oneKey ? "EXCLUSIVE" : "NO";
                case BY_CORE, ONE_USER -> "NO";
                case OVERSUBSCRIBED -> "FORCE:" + times;
                case FORCE_ONE -> "FORCE:1";
              };
          write(
              patch,
              line,
              OVERSUBSCRIBE,
              value,
              line.inherited(OVERSUBSCRIBE).or(() -> line.inherited("Shared")));
          write(
              patch,
              line,
              "ExclusiveUser",
              intent == SharingPolicy.ONE_USER && !oneKey ? "YES" : "NO",
              Optional.empty());
          if (oneKey) {
            write(
                patch,
                line,
                "Exclusive",
                exclusive ? "NODE" : intent == SharingPolicy.ONE_USER ? "USER" : "NO",
                line.inherited("Exclusive"));
          }
          return patch.apply();
        });
  }

  /** Leaves the key off the line where the partition has that value without it. */
  private static void write(
      ConfPatch patch, LineAttributes line, String key, String value, Optional<Pair> inherited) {
    if (inherited.map(Pair::value).orElse("NO").equalsIgnoreCase(value)) {
      patch.unset(line.line(), key);
    } else {
      patch.set(line.line(), key, value);
    }
  }

  private static Edit coresNotSockets(String name) {
    return new Edit(
        "",
        (design, cluster) -> {
          SelectMode select = SelectMode.of(cluster, PartitionEdits.named(cluster, name));
          return select.unit() == AllocationUnit.SOCKET
              ? PartitionEdits.set(
                      name, PARAMETERS, select.tracksMemory() ? "CR_Core_Memory" : "CR_Core")
                  .apply(design, cluster)
              : design;
        });
  }

  /** Without one, each job would take all of a node's memory and so share it with none. */
  private static Edit memoryDefault(String name, int jobsPerCore) {
    return new Edit(
        "",
        (design, cluster) -> {
          MemoryPlan plan = MemoryPlan.of(cluster, PartitionEdits.named(cluster, name));
          return plan.tracksMemory() && plan.setting().isEmpty() && plan.recommended().isPresent()
              ? MemoryEdits.setDefault(
                      name,
                      MemoryAmount.perCpu(
                          Math.max(1, plan.recommended().getAsLong() / jobsPerCore)))
                  .apply(design, cluster)
              : design;
        });
  }
}
