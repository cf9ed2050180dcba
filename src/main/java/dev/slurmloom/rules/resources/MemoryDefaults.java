package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.Memory;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.MemoryEdits;
import java.util.List;
import java.util.function.ToLongFunction;

/** What the rules on memory defaults say and offer for several partitions at once. */
final class MemoryDefaults {
  private static final int STARVING_RATIO = 6;

  private MemoryDefaults() {}

  static List<String> names(List<MemoryPlan> plans) {
    return plans.stream().map(plan -> plan.partition().name()).toList();
  }

  /** Such as {@code partition gpu} or {@code partitions a, b}. */
  static String partitions(List<String> names) {
    return (names.size() == 1 ? "partition " : "partitions ")
        + Words.brief(String.join(", ", names));
  }

  /** Whether a default that suits the smallest nodes is a tiny share of what most nodes have. */
  static boolean starvesMost(MemoryPlan plan) {
    boolean perNode = plan.setting().isPresent() && !plan.amount().perCpu();
    ToLongFunction<MemoryPlan.Type> holds =
        type -> perNode ? type.capacity().memory() : type.capacity().memoryPerCpu();
    long least = plan.types().stream().mapToLong(holds).min().orElse(0);
    return plan.types().stream()
            .mapToLong(
                type ->
                    holds.applyAsLong(type) / STARVING_RATIO >= least
                        ? type.nodes().size()
                        : -type.nodes().size())
            .sum()
        > 0;
  }

  /** Gives each partition the largest default that fills its nodes. */
  static Edit recommend(List<MemoryPlan> plans) {
    List<Edit> steps =
        plans.stream()
            .map(
                plan ->
                    MemoryEdits.setDefault(
                        plan.partition().name(), Memory.perCpu(plan.recommended().orElseThrow())))
            .toList();
    boolean alike = steps.stream().map(Edit::name).distinct().count() == 1;
    return Edit.sequence(alike ? steps.getFirst().name() : "Set DefMemPerCPU on each", steps);
  }
}
