package dev.slurmloom.rules.topology;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

final class NoCommonSwitch implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-common-switch",
        Severity.WARNING,
        "A partition's nodes are connected, but under no single switch",
        """
        Slurm looks for one switch with all of a job's nodes under it, and follows no path that goes down \
        and up again. Where roots overlap, the largest job is what the fullest root holds, not the whole \
        connected fabric.

        If any node can reach any other, add a switch above the roots. Otherwise set MaxNodes to the size that fits.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (PartitionSpread spread : PartitionSpread.overTrees(subject)) {
      if (spread.islands().size() == 1
          && spread.promisesTooMuch()
          && subject.analysis().bypass(spread.partition()).isEmpty()) {
        findings.accept(
            spread.withFixes(spread.mark(report(subject, spread)), "Add a switch above the roots"));
      }
    }
  }

  private Finding report(Subject subject, PartitionSpread spread) {
    return finding(
        "No one switch has all of partition %s under it: its %s allow only -N%d"
            .formatted(
                spread.partition().name(),
                Words.count(subject.analysis().nodeCount(spread.partition()), "node"),
                spread.reach()),
        spread.refusal(subject)
            + " Slurm logs \"no switch can reach all nodes through its descendants\".");
  }
}
