package dev.slurmloom.rules.resources;

import dev.slurmloom.analysis.memory.MemoryAmount;
import dev.slurmloom.analysis.memory.MemoryPlan;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.partitions.MemoryEdits;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the rules on memory defaults say and offer for several partitions at once. */
final class MemoryDefaults {

  private MemoryDefaults() {}

  static List<String> names(List<MemoryPlan> plans) {
    return plans.stream().map(plan -> plan.partition().name()).toList();
  }

  /** Such as {@code partition gpu} or {@code partitions a, b}. */
  static String partitions(List<String> names) {
    return (names.size() == 1 ? "partition " : "partitions ")
        + Words.brief(String.join(", ", names));
  }

  /** Gives each partition the largest default that fills its nodes. */
  static Edit recommend(List<MemoryPlan> plans) {
    return set(plans, plan -> MemoryAmount.perCpu(plan.recommended().orElseThrow()));
  }

  static Edit set(List<MemoryPlan> plans, Function<MemoryPlan, MemoryAmount> amount) {
    Map<String, MemoryAmount> amounts = new LinkedHashMap<>();
    plans.forEach(plan -> amounts.putIfAbsent(plan.partition().name(), amount.apply(plan)));
    return MemoryEdits.setDefaults(amounts);
  }
}
