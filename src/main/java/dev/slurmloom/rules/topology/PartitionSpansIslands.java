package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.fit.TreeBypass;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class PartitionSpansIslands implements Rule {
  @Override
  public Description description() {
    return new Description(
        "partition-spans-islands",
        Severity.WARNING,
        "A partition has nodes on fabrics that no switch joins",
        """
        All nodes of a job must lie under one switch, so such a partition's largest job is smaller than the \
        partition, and a larger one is refused at submission. Nothing is reported if MaxNodes already keeps \
        jobs within that size. It is only a note for a partition that gathers three or more islands, \
        the two largest of different hardware: that is no forgotten switch.

        Under TopologyParam=TopoOptional, CR_LLN or a partition's LLN=YES, jobs ignore the tree instead. \
        They can then be given nodes on several fabrics, with no fast path between them.

        Set MaxNodes to the size that fits, give each island its own partition, or accept the finding if \
        this is meant. Join the islands under a new switch only if they really are cabled together.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("partitions span islands of different hardware");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (PartitionSpread spread : PartitionSpread.overTrees(subject)) {
      Optional<TreeBypass> bypass = subject.analysis().bypass(spread.partition());
      if (spread.islands().size() < 2) {
        continue;
      }
      if (bypass.isPresent() && spread.partition().maxNodes() > 1) {
        findings.accept(
            spread
                .mark(risk(spread, bypass.get()))
                .withFix(Fix.unsafe(obeyTree(spread.partition(), bypass.get()))));
      } else if (bypass.isEmpty() && spread.promisesTooMuch()) {
        findings.accept(
            spread.withFixes(
                spread
                    .mark(cap(subject, spread))
                    .withSeverity(isByDesign(subject, spread) ? Severity.INFO : Severity.WARNING),
                "Join the islands under a new switch"));
      }
    }
  }

  /** A forgotten switch would leave islands of one kind of node. */
  private static boolean isByDesign(Subject subject, PartitionSpread spread) {
    return spread.islands().size() > 2
        && Collections.disjoint(
            kinds(subject, spread.islands().get(0)), kinds(subject, spread.islands().get(1)));
  }

  private static Set<Hardware> kinds(Subject subject, Island island) {
    return subject.nodes().runs().stream()
        .filter(group -> group.nodes().intersects(island.nodes()))
        .map(NodeGroup::hardware)
        .collect(Collectors.toSet());
  }

  private Finding cap(Subject subject, PartitionSpread spread) {
    return finding(
        "Partition %s spans %s: its %s allow only -N%d"
            .formatted(
                spread.partition().name(),
                Words.count(spread.islands().size(), "island"),
                Words.count(subject.analysis().nodeCount(spread.partition()), "node"),
                spread.reach()),
        "Its nodes are on " + spread.shares() + ". " + spread.refusal(subject));
  }

  private Finding risk(PartitionSpread spread, TreeBypass bypass) {
    return finding(
        "Partition %s spans %s, and %s lets a job cross them"
            .formatted(
                spread.partition().name(),
                Words.count(spread.islands().size(), "island"),
                bypass.words()),
        "Its nodes are on %s. Slurm ignores the tree here, so one job can get nodes that no switch joins, and then runs slowly or fails."
            .formatted(spread.shares()));
  }

  private static Edit obeyTree(Partition partition, TreeBypass bypass) {
    String[] keyAndWord = bypass.words().split("=", 2);
    return bypass.setting().is("LLN")
        ? PartitionEdits.set(partition.name(), "LLN", "NO").named("Set LLN=NO")
        : SettingEdits.removeOption(keyAndWord[0], keyAndWord[1]).named("Remove " + keyAndWord[1]);
  }
}
