package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class SeveralDefaultPartitions implements Rule {
  @Override
  public Description description() {
    return new Description(
        "several-default-partitions",
        Severity.WARNING,
        "More than one partition has Default=YES",
        """
        The last one wins. Default=YES on a PartitionName=DEFAULT line is inherited by every partition after it.

        The safe fix keeps the last as the default, so nothing changes for jobs.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<Partition> marked =
        subject.cluster().partitions().stream()
            .filter(partition -> partition.attributes().isYes("Default"))
            .toList();
    List<String> names = marked.stream().map(Partition::name).distinct().toList();
    if (names.size() > 1 && names.size() == marked.size()) {
      findings.accept(
          finding(
                  Words.count(names.size(), "partition")
                      + " have Default=YES: "
                      + Words.brief(String.join(", ", names)),
                  "Jobs that name no partition go to the last, "
                      + marked.getLast().name()
                      + ". Slurm logs \"changing default partition\".")
              .at(marked.getFirst().attributes().pair("Default").orElseThrow().span())
              .onPartitions(names)
              .withFix(
                  Fix.safe(
                      PartitionEdits.makeDefault(names.getLast())
                          .named("Keep only " + names.getLast() + " as the default"))));
    }
  }
}
