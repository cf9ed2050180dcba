package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A partition's SelectTypeParameters that the cluster's leave without effect. */
final class PartitionSelectParameters implements Rule {
  private static final String KEY = "SelectTypeParameters";
  private static final Pattern BY_CPU = Pattern.compile("(?i)\\bCR_CPU");

  @Override
  public Description description() {
    return new Description(
        "partition-select-parameters",
        Severity.WARNING,
        "A partition's SelectTypeParameters has no effect",
        """
        A partition may choose between cores and sockets only if the cluster gives out one of the two. Under CR_CPU or select/linear its choice is ignored.

        Change the cluster's SelectTypeParameters, or remove the partition's.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    boolean linear = cluster.selectType().equals("linear");
    if (!linear && !BY_CPU.matcher(cluster.settings().text(KEY).orElse("")).find()) {
      return;
    }
    List<Partition> choosing =
        cluster.partitions().stream()
            .filter(partition -> partition.line().pair(KEY).isPresent())
            .toList();
    if (!choosing.isEmpty()) {
      Partition first = choosing.getFirst();
      findings.accept(
          finding(
                  KEY
                      + " of partition "
                      + Words.brief(first.name())
                      + " has no effect under "
                      + (linear ? "select/linear" : "CR_CPU")
                      + SettingWording.times(choosing.size()),
                  linear
                      ? "Jobs get whole nodes."
                      : "Jobs get CPUs, and Slurm logs \"Can't use Partition SelectType unless"
                          + " using CR_Socket or CR_Core\".")
              .at(first.line().pair(KEY).orElseThrow().span())
              .onPartitions(choosing.stream().map(Partition::name).toList()));
    }
  }
}
