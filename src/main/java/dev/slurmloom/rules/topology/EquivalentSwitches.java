package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Simplify: switches that tell Slurm nothing which another does not. */
final class EquivalentSwitches implements Rule {
  /** Fewer cost slurmctld nothing, and are likely written on purpose, to show redundancy. */
  private static final int WORTH_MERGING = 8;

  private static final Description DESCRIPTION =
      new Description(
          "equivalent-switches",
          Severity.INFO,
          "Several switches have the same switches under them",
          """
          Slurm only asks which nodes lie under a common switch, so one of several spines over the same leaves says all that they do. It still works out the nodes under each, and a large, fully cabled topology makes every start and reconfigure slow.
          The fix keeps the first of each set of equivalent switches, from the leaves upward. Every partition's largest job, and the nodes under every switch that remains, stay the same. The file then no longer shows the redundant paths, so the fix is never applied in bulk.\
          """);

  @Override
  public Description description() {
    return DESCRIPTION;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Tree tree : subject.topologies().ofKind(Tree.class)) {
      Map<String, String> keeperOf = EquivalentSwitchFinder.in(tree, subject.cluster());
      // Leaves that repeat each other have a finding of their own.
      keeperOf.keySet().stream()
          .filter(name -> tree.graph().level(name) > 0)
          .findFirst()
          .ifPresent(first -> findings.accept(report(tree, keeperOf, first)));
    }
  }

  private Finding report(Tree tree, Map<String, String> keeperOf, String first) {
    int all = tree.units().size();
    return finding(
            Words.number(keeperOf.size())
                + " of "
                + Words.count(all, "switch")
                + (keeperOf.size() == 1 ? " repeats another: " : " repeat others: ")
                + first
                + " has the same switches under it as "
                + keeperOf.get(first),
            "Slurm would place jobs just as well with "
                + Words.count(all - keeperOf.size(), "switch")
                + (keeperOf.size() < WORTH_MERGING ? "." : ", and load them sooner."))
        .at(tree.unit(first).flatMap(TopologyUnit::span).orElse(null))
        .onUnits(tree, List.of(first))
        .withFix(Fix.unsafe(SimplifyEdit.edit(tree.name())));
  }
}
