package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.design.IncludeWalk;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * slurm.conf or topology.conf with the files that it includes.
 *
 * @param top the scope in which their lines start
 * @param read whether slurmctld reads them
 */
record ConfFiles(Cluster cluster, KeyScope top, IncludeWalk walk, boolean read) {
  /** slurm.conf, and topology.conf unless topology.yaml takes its place. */
  static List<ConfFiles> of(Cluster cluster) {
    Topologies topologies = cluster.topologies();
    return topologies.source() == FileRole.TOPOLOGY_CONF
        ? List.of(
            slurmConf(cluster),
            new ConfFiles(cluster, KeyScope.TOPOLOGY, topologies.conf(), topologies.readsConf()))
        : List.of(slurmConf(cluster));
  }

  static ConfFiles slurmConf(Cluster cluster) {
    return new ConfFiles(cluster, KeyScope.GLOBAL, cluster.conf(), true);
  }

  /** The same files in a later state of the design, for a fix to find its places afresh. */
  ConfFiles in(Cluster later) {
    return top == KeyScope.GLOBAL
        ? slurmConf(later)
        : new ConfFiles(later, top, later.topologies().conf(), later.topologies().readsConf());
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
        .map(
            same ->
                new KeyUse(
                    same.getFirst().scope(),
                    same.getFirst().key(),
                    same.stream().flatMap(use -> use.pairs().stream()).toList()))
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
      return rule.finding(
              message,
              "Slurm does not read this file now. Once TopologyPlugin makes it, slurmctld will not"
                  + " start."
                  + words)
          .withSeverity(Severity.WARNING);
    }
    return rule.finding(message, "slurmctld will not start." + words).withSeverity(Severity.FATAL);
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
    return lineOf(pair).isDefault();
  }

  static ConfLine lineOf(Pair pair) {
    List<ConfLine> lines = ConfLine.allIn(pair.source());
    ConfLine probe = new ConfLine(pair.span(), List.of(), null, List.of());
    int found =
        Collections.binarySearch(
            lines, probe, Comparator.comparingInt(line -> line.span().start()));
    return lines.get(found >= 0 ? found : -found - 2);
  }
}
