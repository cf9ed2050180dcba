package dev.slurmloom.workspace.fix;

import dev.slurmloom.analysis.memory.DefaultAllocation;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an edit does to the jobs that run today, in lines with no full stop. Any value in force that
 * changes counts, since few of Slurm's keys are known to leave every job alone.
 *
 * @param removals nodes and partitions that go, which ends their jobs
 * @param changes to what jobs get. No line holds a setting's value, which may be a secret
 */
public record RunningJobEffect(List<String> removals, List<String> changes) {
  /**
   * These keys only say which nodes are where, so their effect on jobs is compared, not their text.
   */
  private static final Map<KeyScope, Set<String>> PLACING =
      Map.of(KeyScope.NODE, Set.of("Topology"), KeyScope.PARTITION, Set.of("Nodes", "Default"));

  public static RunningJobEffect between(Snapshot before, Snapshot after) {
    RunningJobEffect impact = new RunningJobEffect(new ArrayList<>(), new ArrayList<>());
    if (before.cluster().hasSlurmConf()) {
      impact.compareNodes(before.cluster(), after.cluster());
      impact.comparePartitions(before, after);
      impact.compareSettings(before.cluster(), after.cluster());
    }
    return new RunningJobEffect(List.copyOf(impact.removals), List.copyOf(impact.changes));
  }

  /** The gravest first. */
  public List<String> lines() {
    return Stream.concat(removals.stream(), changes.stream()).toList();
  }

  private void compareNodes(Cluster before, Cluster after) {
    NodeTable old = before.nodes();
    NodeTable now = after.nodes();
    List<String> gone = new ArrayList<>();
    List<String> resized = new ArrayList<>();
    Map<String, List<String>> byKey = new LinkedHashMap<>();
    for (NodeGroup group : old.equals(now) ? List.<NodeGroup>of() : old.groups()) {
      NodeGroup compared = null;
      List<String> keys = List.of();
      for (String name : old.names(group.nodes())) {
        int node = now.indexOf(name);
        if (node < 0) {
          gone.add(name);
          continue;
        }
        NodeGroup later = now.groupOf(node).orElseThrow();
        if (compared == null || !later.line().span().equals(compared.line().span())) {
          compared = later;
          keys =
              changedKeys(KeyScope.NODE, group.attributes(), later.attributes(), before.release());
        }
        if (group.hardware().cpus() != later.hardware().cpus()
            || group.hardware().threadsPerCore() != later.hardware().threadsPerCore()) {
          resized.add(name);
        } else {
          keys.forEach(key -> byKey.computeIfAbsent(key, _ -> new ArrayList<>()).add(name));
        }
      }
    }
    if (!gone.isEmpty()) {
      removals.add("Removing " + Words.hosts(gone) + " ends the jobs there");
    }
    if (!resized.isEmpty()) {
      changes.add("Changing the CPUs of " + Words.hosts(resized) + " kills the jobs there");
    }
    byKey.forEach((key, names) -> changes.add(key + " changes on " + Words.hosts(names)));
  }

  private void comparePartitions(Snapshot before, Snapshot after) {
    Map<String, MemoryPlan> later = plans(after.cluster());
    plans(before.cluster())
        .forEach(
            (name, plan) -> {
              MemoryPlan now = later.get(name);
              if (now == null) {
                removals.add("Removing partition " + name + " ends its running and waiting jobs");
              } else {
                difference(before, plan, after, now)
                    .ifPresent(what -> changes.add("Partition " + name + ": " + what));
              }
            });
    Optional<String> usual = before.cluster().defaultPartition().map(Partition::name);
    if (usual.isPresent()
        && !usual.equals(after.cluster().defaultPartition().map(Partition::name))) {
      changes.add("Jobs that name no partition no longer go to " + usual.get());
    }
  }

  private static Optional<String> difference(
      Snapshot before, MemoryPlan old, Snapshot after, MemoryPlan now) {
    Set<DefaultAllocation> was = DefaultAllocation.today(before.analysis(), old);
    Set<DefaultAllocation> is = DefaultAllocation.today(after.analysis(), now);
    if (!was.isEmpty() && !was.equals(is)) {
      return Optional.of("a default job gets " + label(is) + " instead of " + label(was));
    }
    NodeTable table = before.cluster().nodes();
    NodeTable later = after.cluster().nodes();
    boolean sameNodes =
        old.partition().nodes().equals(now.partition().nodes()) && table.size() == later.size();
    if (!sameNodes
        && !now.partition()
            .nodes()
            .containsAll(later.setOf(table.names(old.partition().nodes())))) {
      return Optional.of("jobs can use fewer nodes");
    }
    List<String> keys =
        changedKeys(
            KeyScope.PARTITION,
            old.partition().attributes(),
            now.partition().attributes(),
            before.cluster().release());
    return keys.isEmpty()
        ? Optional.empty()
        : Optional.of(String.join(", ", keys) + (keys.size() == 1 ? " changes" : " change"));
  }

  private static String label(Set<DefaultAllocation> grants) {
    return grants.isEmpty()
        ? "nothing"
        : Words.brief(
            grants.stream()
                .map(DefaultAllocation::label)
                .sorted()
                .collect(Collectors.joining(" or ")));
  }

  private static Map<String, MemoryPlan> plans(Cluster cluster) {
    Map<String, MemoryPlan> plans = new LinkedHashMap<>();
    MemoryPlan.all(cluster).forEach(plan -> plans.putIfAbsent(plan.partition().name(), plan));
    return plans;
  }

  private void compareSettings(Cluster before, Cluster after) {
    KeyCatalog.keys(KeyScope.GLOBAL, before.release()).stream()
        .filter(key -> KeyScope.openedBy(key.name()).isEmpty())
        .filter(
            key -> differs(key, before.settings()::pair, after.settings()::pair, before.release()))
        .forEach(key -> changes.add(key.name() + " changes for the whole cluster"));
  }

  private static List<String> changedKeys(
      KeyScope scope, LineAttributes old, LineAttributes now, Release release) {
    return Stream.of(old, now)
        .flatMap(LineAttributes::inheritedThenOwn)
        .flatMap(pair -> KeyCatalog.find(scope, pair.key()).stream())
        .filter(
            key ->
                !PLACING.getOrDefault(scope, Set.of()).contains(key.name())
                    && differs(key, old::pair, now::pair, release))
        .map(ConfKey::name)
        .distinct()
        .sorted()
        .toList();
  }

  /** A key or word that Slurm ignores is not in force. */
  private static boolean differs(
      ConfKey key,
      Function<String, Optional<Pair>> old,
      Function<String, Optional<Pair>> now,
      Release release) {
    Optional<String> was = old.apply(key.name()).map(Pair::value);
    Optional<String> is = now.apply(key.name()).map(Pair::value);
    return !was.equals(is)
        && key.status(release) == KeyStatus.CURRENT
        && was.flatMap(value -> ValueJudge.fault(key, value, release))
            .filter(fault -> fault.kind() == ValueFault.Kind.WORD_DEFUNCT)
            .flatMap(ValueFault::correction)
            .filter(tidied -> tidied.value().equals(is.orElse("")))
            .isEmpty();
  }
}
