package dev.slurmloom.change;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares two configurations fact by fact, in the terms of the table of changes. */
final class Differences {
  private static final List<KeyScope> COMPARED_WHOLE =
      List.of(KeyScope.NODESET, KeyScope.DOWNNODES, KeyScope.FRONTEND, KeyScope.POWERACTION);
  private static final Set<String> CONTROLLER_KEYS =
      Set.of("controlmachine", "controladdr", "backupcontroller", "backupaddr");

  private final Configuration before;
  private final Configuration after;
  private final List<Difference> found = new ArrayList<>();

  private Differences(Configuration before, Configuration after) {
    this.before = before;
    this.after = after;
  }

  static List<Difference> between(Configuration before, Configuration after) {
    Differences differences = new Differences(before, after);
    if (before.cluster().hasSlurmConf() && after.cluster().hasSlurmConf()) {
      differences.found.addAll(NodeDifferences.between(before.cluster(), after.cluster()));
      differences.comparePartitions();
      differences.compareSettings();
    } else if (before.cluster().hasSlurmConf() || after.cluster().hasSlurmConf()) {
      differences.happens("file", FileRole.SLURM_CONF.fileName());
    }
    differences.compareFiles();
    return List.copyOf(differences.found);
  }

  private void comparePartitions() {
    Map<String, LineAttributes> old = partitions(before.cluster());
    Map<String, LineAttributes> now = partitions(after.cluster());
    happensTo(
        "partition", "(added)", now.keySet().stream().filter(p -> !old.containsKey(p)).toList());
    happensTo(
        "partition", "(removed)", old.keySet().stream().filter(p -> !now.containsKey(p)).toList());
    now.forEach(
        (name, is) -> {
          LineAttributes was = old.get(name);
          if (was != null) {
            KeyValues.of(was, Set.of())
                .differencesTo(KeyValues.of(is, Set.of()), "partition")
                .forEach(difference -> found.add(difference.about(List.of(name))));
          }
        });
  }

  private static Map<String, LineAttributes> partitions(Cluster cluster) {
    Map<String, LineAttributes> byName = new LinkedHashMap<>();
    for (Partition partition : cluster.partitions()) {
      byName.putIfAbsent(partition.name(), partition.attributes());
    }
    return byName;
  }

  private void compareSettings() {
    if (!primary(before).equals(primary(after))) {
      happens("global", "(primary)");
    }
    found.addAll(settings(before.cluster()).differencesTo(settings(after.cluster()), "global"));
    for (KeyScope scope : COMPARED_WHOLE) {
      String key = scope.recordKey().orElseThrow();
      if (!Configuration.meaning(before.cluster().conf().records(key))
          .equals(Configuration.meaning(after.cluster().conf().records(key)))) {
        found.add(
            Difference.event(scope.name().toLowerCase(Locale.ROOT), "(any)", List.of())
                .given("states-known"));
      }
    }
  }

  private static Optional<String> primary(Configuration side) {
    return Servers.controllers(side.cluster().settings()).stream()
        .findFirst()
        .map(Servers.Server::name);
  }

  private static KeyValues settings(Cluster cluster) {
    Stream<Pair> written =
        cluster.conf().lines().stream()
            .filter(line -> !Settings.isRecord(line) && !line.startsWith("PowerAction"))
            .flatMap(line -> line.pairs().stream());
    return KeyValues.of(written, CONTROLLER_KEYS)
        .put("ClusterName", cluster.name())
        .put("SlurmctldHost", Servers.controllers(cluster.settings()));
  }

  private void compareFiles() {
    found.addAll(cgroupKeys(before).differencesTo(cgroupKeys(after), "cgroup"));
    for (FileRole role : FileRole.named()) {
      if (role != FileRole.SLURM_CONF
          && role != FileRole.CGROUP_CONF
          && !before.meaning(role).equals(after.meaning(role))) {
        happens("file", role.fileName());
      }
    }
    if (!scripts(before).equals(scripts(after))) {
      happens("file", "(script)");
    }
  }

  private static KeyValues cgroupKeys(Configuration side) {
    return KeyValues.of(
        side.walk(FileRole.CGROUP_CONF).lines().stream().flatMap(line -> line.pairs().stream()),
        Set.of());
  }

  /** The carried files that no Include line reaches. */
  private static Map<String, String> scripts(Configuration side) {
    Set<String> included =
        FileRole.withIncludes().stream()
            .filter(FileRole::isCarried)
            .flatMap(role -> side.walk(role).files().stream())
            .map(SourceText::path)
            .collect(Collectors.toSet());
    return side.design().files().values().stream()
        .filter(file -> file.role() == FileRole.CARRIED_PART && !included.contains(file.path()))
        .collect(Collectors.toMap(DesignFile::path, file -> file.source().raw()));
  }

  private void happens(String scope, String key) {
    found.add(Difference.event(scope, key, List.of()));
  }

  private void happensTo(String scope, String key, List<String> names) {
    if (!names.isEmpty()) {
      found.add(Difference.event(scope, key, names));
    }
  }
}
