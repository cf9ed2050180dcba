package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import java.util.function.Consumer;

final class NotInherited implements Rule {
  @Override
  public Description description() {
    return new Description(
        "not-inherited",
        Severity.WARNING,
        "PartitionName=DEFAULT sets a key that partitions never inherit",
        """
        DisableRootJobs, ExclusiveUser, ExclusiveTopo, PowerDownOnIdle, SelectTypeParameters and SuspendTime \
        are accepted on a DEFAULT line and have no effect there. Write them on each partition's own line. A \
        value of NO, which is what the partitions have anyway, is not reported.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfLine line : subject.cluster().conf().records("PartitionName")) {
      if (line.isDefault()) {
        line.pairs().stream()
            .filter(
                pair ->
                    !Partition.inherits(pair.key())
                        && NumberNotation.bool(pair.value()).orElse(true))
            .map(
                pair ->
                    finding(
                            pair.key() + " has no effect on a DEFAULT line",
                            "Partitions do not inherit it, and Slurm logs nothing. Write it on each"
                                + " partition's own line.")
                        .at(pair.span()))
            .forEach(findings);
      }
    }
  }
}
