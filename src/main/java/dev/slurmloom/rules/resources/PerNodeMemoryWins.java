package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class PerNodeMemoryWins implements Rule {
  @Override
  public Description description() {
    return new Description(
        "per-node-memory-wins",
        Severity.WARNING,
        "A per-node memory setting beats the per-CPU one beside it",
        """
        DefMemPerCPU and DefMemPerNode share one slot, as do MaxMemPerCPU and MaxMemPerNode. On a partition the \
        per-node form wins, even when it comes from a PartitionName=DEFAULT line and the partition's own line sets \
        the per-CPU form. Among the cluster's settings the per-node form wins from 22.05, and the per-CPU form before.
        The fix removes the per-node form. An inherited one moves to the other partitions that had it, so nothing changes for them.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (String stem : List.of("DefMem", "MaxMem")) {
      checkCluster(subject, stem + "PerCPU", stem + "PerNode", findings);
      checkPartitions(subject, stem + "PerCPU", stem + "PerNode", findings);
    }
  }

  private void checkCluster(
      Subject subject, String perCpu, String perNode, Consumer<Finding> findings) {
    Settings settings = subject.cluster().settings();
    if (settings.number(perCpu).orElse(0) > 0
        && settings.pair(perNode).isPresent()
        && subject.release().has(Behaviour.GLOBAL_PER_NODE_MEMORY_WINS)) {
      findings.accept(
          report(settings.pair(perCpu).orElseThrow(), settings.pair(perNode).orElseThrow(), "")
              .withFix(Fix.unsafe(SettingEdits.unset(perNode))));
    }
  }

  private void checkPartitions(
      Subject subject, String perCpu, String perNode, Consumer<Finding> findings) {
    Map<Pair, List<Partition>> byWinner =
        subject.cluster().partitions().stream()
            .filter(
                partition ->
                    partition.line().pair(perCpu).isPresent()
                        && partition.attributes().number(perCpu).orElse(0) > 0
                        && partition.attributes().pair(perNode).isPresent())
            .collect(
                Collectors.groupingBy(
                    partition -> partition.attributes().pair(perNode).orElseThrow(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    byWinner.forEach(
        (winner, partitions) -> {
          List<String> names = partitions.stream().map(Partition::name).toList();
          Edit drop = MemoryEdits.dropPerNode(names, perNode).named("Let " + perCpu + " apply");
          findings.accept(
              report(
                      partitions.getFirst().line().pair(perCpu).orElseThrow(),
                      winner,
                      " in " + MemoryDefaults.partitions(names))
                  .onPartitions(names)
                  .withFix(Fix.unsafe(drop)));
        });
  }

  private Finding report(Pair loser, Pair winner, String where) {
    return finding(
            winner + " beats " + loser + where,
            "The two share one slot. Slurm takes the per-node value from "
                + winner.span()
                + " and ignores "
                + loser.key()
                + ".")
        .at(loser.span());
  }
}
