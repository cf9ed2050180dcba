package dev.slurmloom.edit.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.edit.splice.ConfText;
import dev.slurmloom.edit.splice.NewConfLine;
import dev.slurmloom.edit.splice.NewNames;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The global keys of slurm.conf. */
public final class SettingEdits {
  /** Keys that start alike, such as SelectType and SelectTypeParameters, are kept together. */
  private static final int RELATED_PREFIX = 6;

  private SettingEdits() {}

  /** Changes the line that counts, or adds one. Refuses what the release would not start with. */
  public static Edit set(String key, String value) {
    return new Edit(
        "Set " + key,
        (design, cluster) -> {
          if (KeyScope.openedBy(key).isPresent()) {
            throw new EditRefused(key + " starts a record; it is not a setting.");
          }
          NewNames.require(KeyCatalog.refusal(KeyScope.GLOBAL, key, value, cluster.release()));
          return write(design, cluster, key, value);
        });
  }

  /** Removes every line that sets the key. */
  public static Edit unset(String key) {
    return new Edit(
        "Remove " + key,
        (design, cluster) -> {
          ConfPatch patch = new ConfPatch(design);
          settingLines(cluster).forEach(line -> patch.unset(line, key));
          return patch.apply();
        });
  }

  /** Adds a word to a list such as TopologyParam; {@code name=value} replaces that name's value. */
  public static Edit addOption(String key, String option) {
    return new Edit(
        "Add " + option + " to " + key,
        (design, cluster) -> {
          if (!option.matches("[^,\\s]+")) {
            throw new EditRefused("An option is one word, without commas or blanks.");
          }
          List<String> options = options(cluster, key);
          if (options.stream().anyMatch(option::equalsIgnoreCase)) {
            return design;
          }
          options.replaceAll(held -> sameOption(held, option) ? option : held);
          if (!options.contains(option)) {
            options.add(option);
          }
          return write(design, cluster, key, String.join(",", options));
        });
  }

  /** Removes a word, in any case and with any value, and the key with its last word. */
  public static Edit removeOption(String key, String option) {
    return new Edit(
        "Remove " + option + " from " + key,
        (design, cluster) -> {
          List<String> options = options(cluster, key);
          if (!options.removeIf(held -> sameOption(held, option))) {
            return design;
          }
          return options.isEmpty()
              ? unset(key).apply(design, cluster)
              : write(design, cluster, key, String.join(",", options));
        });
  }

  public static Edit setClusterName(String name) {
    return Edit.planned(
        "Rename the cluster",
        _ -> {
          NewNames.require(NewNames.problem(name));
          return List.of(set("ClusterName", name));
        });
  }

  /** The pairs that name the controllers, the primary first. */
  public static List<Pair> controllers(Cluster cluster) {
    List<Pair> hosts = cluster.settings().all("SlurmctldHost");
    return hosts.isEmpty()
        ? Stream.of("ControlMachine", "BackupController")
            .flatMap(key -> cluster.settings().pair(key).stream())
            .toList()
        : hosts;
  }

  /** Changes one of the {@link #controllers}, or gives the first; a blank host removes a backup. */
  public static Edit setController(int index, String host) {
    return new Edit(
        "Set the controller",
        (design, cluster) -> {
          List<Pair> pairs = controllers(cluster);
          ConfPatch patch = new ConfPatch(design);
          if (host.isEmpty() && index > 0 && index < pairs.size()) {
            Pair backup = pairs.get(index);
            settingLines(cluster)
                .filter(line -> line.pairs().contains(backup))
                .forEach(line -> patch.removePair(line, backup));
            return patch.apply();
          }
          if (!host.matches("\\w[\\w.,-]*(\\([\\w.:-]+\\))?")) {
            throw new EditRefused("Give a host name, such as head1 or head1(10.0.0.1).");
          }
          return index < pairs.size()
              ? patch.setValue(pairs.get(index), host).apply()
              : write(
                  design,
                  cluster,
                  cluster.release().has(Behaviour.SLURMCTLD_HOST)
                      ? "SlurmctldHost"
                      : "ControlMachine",
                  host);
        });
  }

  public static SourceText slurmConf(Design design) {
    return design
        .file(FileRole.SLURM_CONF)
        .orElseThrow(
            () ->
                new EditRefused(
                    "This needs a slurm.conf, and the design has only a topology file."))
        .source();
  }

  private static Design write(Design design, Cluster cluster, String key, String value) {
    ConfPatch patch = new ConfPatch(design);
    Optional<Pair> held = cluster.settings().pair(key);
    if (held.isPresent()) {
      return patch.setValue(held.get(), value).apply();
    }
    SourceText file = slurmConf(design);
    NewConfLine line = NewConfLine.of(key, value);
    Matcher disabled =
        Pattern.compile("(?im)^#[# \t]*" + ConfText.key(key) + "[ \t]*=[^\n]*\n")
            .matcher(file.raw());
    if (disabled.find()) {
      return patch.insertRaw(file, disabled.end(), line.raw(null)).apply();
    }
    List<ConfLine> above =
        ConfLine.allIn(file).stream()
            .takeWhile(each -> !Settings.isRecord(each))
            .filter(each -> !each.pairs().isEmpty())
            .toList();
    Optional<ConfLine> neighbour =
        above.reversed().stream()
            .filter(each -> each.head().key().regionMatches(true, 0, key, 0, RELATED_PREFIX))
            .findFirst()
            .or(() -> above.reversed().stream().findFirst());
    return neighbour
        .map(each -> patch.insertAfter(each, line))
        .orElseGet(() -> patch.append(file, line))
        .apply();
  }

  private static Stream<ConfLine> settingLines(Cluster cluster) {
    return cluster.conf().lines().stream().filter(line -> !Settings.isRecord(line));
  }

  private static List<String> options(Cluster cluster, String key) {
    return Arrays.stream(cluster.settings().text(key).orElse("").split(","))
        .filter(option -> !option.isEmpty())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static boolean sameOption(String one, String other) {
    return one.split("=", 2)[0].equalsIgnoreCase(other.split("=", 2)[0]);
  }
}
