package dev.slurmloom.workspace.compare;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.change.KeyValues;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How the job sizes, partitions and settings of two clusters differ. */
final class SchedulingChanges {
  private static final Set<String> LISTED_APART = Set.of("nodes", "slurmctldhost");

  private final Analysis before;
  private final Analysis after;
  private final Consumer<String> changes;

  SchedulingChanges(Analysis before, Analysis after, Consumer<String> changes) {
    this.before = before;
    this.after = after;
    this.changes = changes;
  }

  void list() {
    KeyValues.change(
            "Islands:",
            before.standardFabric().islands().size(),
            after.standardFabric().islands().size())
        .ifPresent(changes);
    KeyValues.change(
            "Largest job of the cluster:", "-N" + before.largestJob(), "-N" + after.largestJob())
        .ifPresent(changes);
    for (Partition now : after.cluster().partitions()) {
      Optional<Partition> old = before.cluster().partition(now.name());
      if (old.isPresent()) {
        compare(old.get(), now);
      } else {
        changes.accept(
            "Partition %s added, with %s and a largest job of -N%s"
                .formatted(
                    now.name(), Words.count(after.nodeCount(now), "node"), after.largestJob(now)));
      }
    }
    before.cluster().partitions().stream()
        .filter(old -> after.cluster().partition(old.name()).isEmpty())
        .forEach(
            old ->
                changes.accept(
                    "Partition "
                        + old.name()
                        + " removed; its largest job was -N"
                        + before.largestJob(old)));
    KeyValues.change("Controllers:", controllers(before), controllers(after)).ifPresent(changes);
    settings(before).changesTo(settings(after)).forEach(changes);
    KeyValues.change("DownNodes:", downNodes(before), downNodes(after)).ifPresent(changes);
  }

  private void compare(Partition old, Partition now) {
    Set<String> was = new HashSet<>(before.cluster().nodes().names(old.nodes()));
    Set<String> is = new HashSet<>(after.cluster().nodes().names(now.nodes()));
    List<String> parts = new ArrayList<>();
    KeyValues.change("largest job", "-N" + before.largestJob(old), "-N" + after.largestJob(now))
        .ifPresent(parts::add);
    onlyIn(is, was).ifPresent(nodes -> parts.add("gains " + nodes));
    onlyIn(was, is).ifPresent(nodes -> parts.add("loses " + nodes));
    parts.addAll(
        KeyValues.of(old.attributes(), LISTED_APART)
            .changesTo(KeyValues.of(now.attributes(), LISTED_APART)));
    if (!parts.isEmpty()) {
      changes.accept("Partition " + now.name() + ": " + String.join("; ", parts));
    }
  }

  private static Optional<String> onlyIn(Set<String> names, Set<String> others) {
    return Optional.of(
            Hostlist.fold(names.stream().filter(name -> !others.contains(name)).toList()))
        .filter(list -> !list.isEmpty());
  }

  private static KeyValues settings(Analysis analysis) {
    return KeyValues.of(
        analysis.cluster().conf().lines().stream()
            .filter(line -> !Settings.isRecord(line))
            .flatMap(line -> line.pairs().stream()),
        LISTED_APART);
  }

  private static String controllers(Analysis analysis) {
    return listed(analysis.cluster().settings().all("SlurmctldHost").stream().map(Pair::value));
  }

  private static String downNodes(Analysis analysis) {
    return listed(
        analysis.cluster().conf().records("DownNodes").stream()
            .map(
                line ->
                    line.head().value()
                        + line.pair("State").map(state -> " (" + state.value() + ")").orElse("")));
  }

  private static String listed(Stream<String> items) {
    StringJoiner list = new StringJoiner(", ").setEmptyValue("none");
    items.forEach(list::add);
    return list.toString();
  }
}
