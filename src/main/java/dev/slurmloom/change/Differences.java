package dev.slurmloom.change;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.Servers;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.design.DesignFile;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares two configurations fact by fact, in the terms of the table of changes. */
final class Differences {
  private static final List<KeyScope> COMPARED_WHOLE =
      List.of(KeyScope.NODESET, KeyScope.DOWNNODES, KeyScope.FRONTEND, KeyScope.POWERACTION);
  private static final Set<String> CONTROLLER_KEYS =
      Set.of("controlmachine", "controladdr", "backupcontroller", "backupaddr");
  private static final Set<String> ADDING_UP =
      Set.of("prolog", "epilog", "prologslurmctld", "epilogslurmctld");

  /** Those that are compared as Slurm works them out, or under another spelling. */
  private static final Set<String> RESOLVED_NODE_KEYS =
      Set.of("procs", "feature", "socketsperboard", "nodeaddr", "nodehostname");

  private record Fact(String key, String value) {}

  private record Change(
      String key, Optional<String> before, Optional<String> after, Set<String> circumstances) {}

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
      differences.compareNodes();
      differences.comparePartitions();
      differences.compareSettings();
    } else if (before.cluster().hasSlurmConf() || after.cluster().hasSlurmConf()) {
      differences.happens("file", FileRole.SLURM_CONF.fileName());
    }
    differences.compareFiles();
    return List.copyOf(differences.found);
  }

  private void compareNodes() {
    NodeTable old = before.cluster().nodes();
    NodeTable now = after.cluster().nodes();
    happensTo("node", "(added)", now.names(now.all().filter(n -> old.indexOf(now.name(n)) < 0)));
    happensTo("node", "(removed)", old.names(old.all().filter(n -> now.indexOf(old.name(n)) < 0)));
    // Lines are compared once for each pair of them, however many nodes they define.
    IdentityHashMap<NodeGroup, IdentityHashMap<NodeGroup, List<Change>>> compared =
        new IdentityHashMap<>();
    Map<Change, List<String>> nodes = new LinkedHashMap<>();
    List<String> readdressed = new ArrayList<>();
    List<String> rehosted = new ArrayList<>();
    for (int is = 0; is < now.size(); is++) {
      String name = now.name(is);
      int was = old.indexOf(name);
      if (was >= 0) {
        NodeGroup from = old.groupOf(was).orElseThrow();
        NodeGroup to = now.groupOf(is).orElseThrow();
        compared
            .computeIfAbsent(from, _ -> new IdentityHashMap<>(2))
            .computeIfAbsent(
                to,
                _ ->
                    changes(
                        facts(from),
                        facts(to),
                        cores(from) == cores(to) ? Set.of("same-cores") : Set.of()))
            .forEach(change -> nodes.computeIfAbsent(change, _ -> new ArrayList<>()).add(name));
        if (!old.hostname(was).equals(now.hostname(is))) {
          rehosted.add(name);
        }
        if (!old.address(was).equals(now.address(is))) {
          readdressed.add(name);
        }
      }
    }
    nodes.forEach((change, names) -> add("node", change, names));
    happensTo("node", "NodeHostname", rehosted);
    happensTo("node", "NodeAddr", readdressed);
    Set<String> wereDown = listedDown(before.cluster());
    List<String> goingDown =
        listedDown(after.cluster()).stream()
            .filter(name -> old.indexOf(name) >= 0 && !wereDown.contains(name))
            .toList();
    if (!goingDown.isEmpty()) {
      add("node", new Change("State", Optional.empty(), Optional.of("DOWN"), Set.of()), goingDown);
    }
  }

  /** The nodes that DownNodes lines set DOWN, which is the state unless a line gives another. */
  private static Set<String> listedDown(Cluster cluster) {
    Set<String> down = new LinkedHashSet<>();
    for (ConfLine line : cluster.conf().records("DownNodes")) {
      if (line.pair("State").map(Pair::value).orElse("DOWN").equalsIgnoreCase("DOWN")) {
        try {
          down.addAll(Hostlist.expand(line.head().value()));
        } catch (HostlistException _) {
          down.addAll(cluster.nodes().names(cluster.nodes().all()));
        }
      }
    }
    return down;
  }

  /** Slurm ends a node's jobs when this number changes, however the cores are laid out. */
  private static long cores(NodeGroup group) {
    return (long) group.hardware().sockets() * group.hardware().coresPerSocket();
  }

  private static Map<String, Fact> facts(NodeGroup group) {
    Map<String, Fact> facts = facts(group.attributes());
    facts.keySet().removeAll(RESOLVED_NODE_KEYS);
    Hardware node = group.hardware();
    put(facts, "CPUs", node.cpus());
    put(facts, "Boards", group.attributes().number("Boards").orElse(1));
    put(facts, "Sockets", node.sockets());
    put(facts, "CoresPerSocket", node.coresPerSocket());
    put(facts, "ThreadsPerCore", node.threadsPerCore());
    put(facts, "Features", String.join(",", group.features()));
    return facts;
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
            changes(facts(was), facts(is))
                .forEach(change -> add("partition", change, List.of(name)));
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
    changes(settings(before.cluster()), settings(after.cluster()))
        .forEach(change -> add("global", change, List.of()));
    for (KeyScope scope : COMPARED_WHOLE) {
      String key = scope.recordKey().orElseThrow();
      if (!Configuration.meaning(before.cluster().conf().records(key))
          .equals(Configuration.meaning(after.cluster().conf().records(key)))) {
        found.add(Difference.event(lower(scope.name()), "(any)", List.of()).given("states-known"));
      }
    }
  }

  private static Optional<String> primary(Configuration side) {
    return Servers.controllers(side.cluster().settings()).stream()
        .findFirst()
        .map(Servers.Server::name);
  }

  private static Map<String, Fact> settings(Cluster cluster) {
    Settings settings = cluster.settings();
    Map<String, Fact> facts =
        facts(
            cluster.conf().lines().stream()
                .filter(line -> !line.pairs().isEmpty())
                .filter(line -> !Settings.isRecord(line) && !line.startsWith("PowerAction"))
                .flatMap(line -> line.pairs().stream()));
    facts.keySet().removeAll(CONTROLLER_KEYS);
    put(facts, "ClusterName", cluster.name());
    put(facts, "SlurmctldHost", Servers.controllers(settings));
    for (String key : ADDING_UP) {
      facts.computeIfPresent(
          key,
          (_, last) ->
              new Fact(
                  last.key(),
                  settings.all(key).stream().map(Pair::value).collect(Collectors.joining(","))));
    }
    return facts;
  }

  private void compareFiles() {
    changes(cgroupKeys(before), cgroupKeys(after))
        .forEach(change -> add("cgroup", change, List.of()));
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

  private static Map<String, Fact> cgroupKeys(Configuration side) {
    return facts(
        side.walk(FileRole.CGROUP_CONF).lines().stream().flatMap(line -> line.pairs().stream()));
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

  private static Map<String, Fact> facts(LineAttributes line) {
    return facts(
        Stream.concat(line.defaults().values().stream(), line.line().pairs().stream().skip(1)));
  }

  /** By lower-case key, each with its last value. */
  private static Map<String, Fact> facts(Stream<Pair> pairs) {
    Map<String, Fact> facts = new HashMap<>();
    pairs.forEach(
        pair ->
            facts.put(
                lower(pair.key()),
                new Fact(
                    FileSecrets.within(pair.keySpan()).isEmpty() ? pair.key() : "a key",
                    pair.value())));
    return facts;
  }

  private static void put(Map<String, Fact> facts, String key, Object value) {
    facts.put(lower(key), new Fact(key, value.toString()));
  }

  private static List<Change> changes(Map<String, Fact> old, Map<String, Fact> now) {
    return changes(old, now, Set.of());
  }

  private static List<Change> changes(
      Map<String, Fact> old, Map<String, Fact> now, Set<String> circumstances) {
    SortedMap<String, Fact> all = new TreeMap<>(old);
    all.putAll(now);
    List<Change> changes = new ArrayList<>();
    all.forEach(
        (id, fact) -> {
          Optional<String> was = Optional.ofNullable(old.get(id)).map(Fact::value);
          Optional<String> is = Optional.ofNullable(now.get(id)).map(Fact::value);
          if (!was.equals(is)) {
            changes.add(new Change(fact.key(), was, is, circumstances));
          }
        });
    return changes;
  }

  private void add(String scope, Change change, List<String> names) {
    found.add(
        new Difference(
            scope, change.key(), change.before(), change.after(), names, change.circumstances()));
  }

  private void happens(String scope, String key) {
    found.add(Difference.event(scope, key, List.of()));
  }

  private void happensTo(String scope, String key, List<String> names) {
    if (!names.isEmpty()) {
      found.add(Difference.event(scope, key, names));
    }
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
