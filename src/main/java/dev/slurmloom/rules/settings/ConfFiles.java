package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * slurm.conf, topology.conf, gres.conf or cgroup.conf with the files that it includes.
 *
 * @param top the scope in which their lines start
 * @param read whether any daemon reads them
 */
record ConfFiles(Cluster cluster, KeyScope top, IncludeWalk walk, boolean read) {
  /** Those that the design has. topology.yaml takes the place of topology.conf. */
  static List<ConfFiles> of(Cluster cluster) {
    return Stream.of(KeyScope.GLOBAL, KeyScope.TOPOLOGY, KeyScope.GRES, KeyScope.CGROUP)
        .filter(
            top ->
                top != KeyScope.TOPOLOGY || cluster.topologies().source() == FileRole.TOPOLOGY_CONF)
        .map(top -> startingIn(top, cluster))
        .filter(files -> files.top == KeyScope.GLOBAL || !files.walk.files().isEmpty())
        .toList();
  }

  private static ConfFiles startingIn(KeyScope top, Cluster cluster) {
    return switch (top) {
      case TOPOLOGY ->
          new ConfFiles(
              cluster, top, cluster.topologies().conf(), cluster.topologies().readsConf());
      case GRES -> new ConfFiles(cluster, top, cluster.gres().walk(), cluster.gres().isRead());
      case CGROUP -> new ConfFiles(cluster, top, cluster.cgroup().walk(), true);
      default -> slurmConf(cluster);
    };
  }

  static ConfFiles slurmConf(Cluster cluster) {
    return new ConfFiles(cluster, KeyScope.GLOBAL, cluster.conf(), true);
  }

  /** The same files in a later state of the design, for a fix to find its places afresh. */
  ConfFiles in(Cluster later) {
    return startingIn(top, later);
  }

  Release release() {
    return cluster.release();
  }

  <T> List<T> gather(Function<ConfFileScan, List<T>> part) {
    List<T> all = new ArrayList<>();
    walk.files().forEach(file -> all.addAll(part.apply(ConfFileScan.of(file, top))));
    return all;
  }

  List<SyntaxBreak> breaks(SyntaxBreak.Kind kind) {
    return gather(scan -> scan.breaks).stream().filter(each -> each.kind() == kind).toList();
  }

  /** The keys that pass a test, each with its pairs from all the files. */
  List<KeyUse> uses(Predicate<KeyUse> wanted) {
    return grouped(gather(scan -> scan.uses).stream().filter(wanted).toList(), KeyUse::id).stream()
        .map(KeyUse::joined)
        .toList();
  }

  /** The pairs that now have the key of a use from an earlier state. */
  List<Pair> pairsOf(KeyUse earlier) {
    return uses(use -> use.id().equals(earlier.id())).stream()
        .flatMap(use -> use.pairs().stream())
        .toList();
  }

  /** The faults of the values that Slurm looks at, gathered by mistake. */
  List<List<FaultyPair>> mistakes(Predicate<ValueFault> wanted) {
    List<FaultyPair> bad =
        gather(scan -> scan.badValues(release())).stream()
            .filter(
                each ->
                    wanted.test(each.fault()) && each.key().status(release()) == KeyStatus.CURRENT)
            .toList();
    if (bad.isEmpty()) {
      return List.of();
    }
    Set<Pair> overridden = new HashSet<>(gather(scan -> scan.overridden));
    return grouped(
        bad.stream()
            .filter(
                each ->
                    each.key().type().isCheckedOnSight()
                        || (!overridden.contains(each.pair()) && takesEffect(each)))
            .toList(),
        FaultyPair::mistake);
  }

  /** Whether a global key has a fault of its own, which a rule on its meaning should not repeat. */
  boolean refuses(String key) {
    return cluster
        .settings()
        .pair(key)
        .filter(
            pair -> KeyCatalog.refusal(KeyScope.GLOBAL, key, pair.value(), release()).isPresent())
        .isPresent();
  }

  /** Whether a global key that seems unset is only misspelt, or stands on a broken line. */
  boolean mayMean(String key) {
    return gather(scan -> scan.uses).stream()
            .filter(use -> use.key() == null && use.isTopLevel())
            .limit(UnknownKey.MOST_NAMED)
            .flatMap(use -> KeyCatalog.nearest(top, use.first().key(), release()).stream())
            .anyMatch(near -> near.name().equals(key))
        || breaks(SyntaxBreak.Kind.STRAY).stream()
            .anyMatch(each -> each.span().raw().regionMatches(true, 0, key, 0, key.length()));
  }

  /** Whether a global key's true value may be out of sight, as in an include that is missing. */
  boolean mayHide(String key) {
    return walk.includes().stream().anyMatch(include -> include.file() == null) || mayMean(key);
  }

  /** A finding on something that Slurm's parser refuses, with the words that it logs. */
  Finding refusal(Rule rule, String message, String logged) {
    String words = logged.isEmpty() ? "" : " It logs \"" + Words.brief(logged) + "\".";
    if (!read) {
      String once =
          top == KeyScope.GRES
              ? "Once GresTypes is set, slurmd"
              : "Once TopologyPlugin makes it, slurmctld";
      return rule.finding(
              message, "Slurm does not read this file now. " + once + " will not start." + words)
          .withSeverity(Severity.WARNING);
    }
    if (!isReadByController()) {
      return rule.finding(message, "slurmctld starts, but slurmd does not, so no job runs." + words)
          .withSeverity(Severity.ERROR);
    }
    return rule.finding(message, "slurmctld will not start." + words).withSeverity(Severity.FATAL);
  }

  private boolean isReadByController() {
    return switch (top) {
      case GRES -> !cluster.gres().readByControllerFor().isEmpty();
      case CGROUP -> release().has(Behaviour.CONTROLLER_READS_CGROUP_CONF);
      default -> true;
    };
  }

  /** A refusal of a line that Slurm cannot split into keys and values. */
  Finding parseError(Rule rule, String message) {
    return refusal(rule, message, "Parse error in file");
  }

  static <T> List<List<T>> grouped(List<T> items, Function<T, String> by) {
    return List.copyOf(
        items.stream()
            .collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private boolean takesEffect(FaultyPair bad) {
    Pair pair = bad.pair();
    return switch (bad.key().scope()) {
      case GLOBAL ->
          cluster.settings().pair(pair.key()).filter(pair::equals).isPresent()
              && !(pair.is("TopologyPlugin") && yamlRules());
      case NODE ->
          !isOnDefaultLine(pair)
              || isInherited(pair, cluster.nodes().runs().stream().map(NodeGroup::attributes));
      case PARTITION ->
          !isOnDefaultLine(pair)
              || isInherited(pair, cluster.partitions().stream().map(Partition::attributes));
      case CGROUP -> cluster.cgroup().settings().pair(pair.key()).filter(pair::equals).isPresent();
      default -> true;
    };
  }

  private boolean yamlRules() {
    return cluster.topologies().source() == FileRole.TOPOLOGY_YAML
        && cluster.topologies().inForce();
  }

  private static boolean isInherited(Pair pair, Stream<LineAttributes> records) {
    return records.anyMatch(record -> record.pair(pair.key()).filter(pair::equals).isPresent());
  }

  private static boolean isOnDefaultLine(Pair pair) {
    return ConfLine.holding(pair).isDefault();
  }
}
