package dev.slurmloom.rules.settings;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** A partition that names a QOS, on a cluster that can have none. */
final class QosWithoutDatabase implements Rule {
  private static final List<String> KEYS = List.of("QOS", "AllowQos", "DenyQos");

  @Override
  public Description description() {
    return new Description(
        "qos-without-database",
        Severity.FATAL,
        "A partition names a QOS, but there is no accounting database",
        """
        A QOS exists only in slurmdbd's database. From 25.11 slurmctld stops at a partition's QOS, AllowQos or DenyQos that it cannot find. Earlier releases start and apply no limit, and this is a warning.
        Set AccountingStorageType=accounting_storage/slurmdbd, or remove these keys.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (EffectiveSetting.of(cluster, "AccountingStorageType").matches(".*(slurmdbd|mysql).*")) {
      return;
    }
    List<Pair> named =
        cluster.partitions().stream()
            .flatMap(
                partition ->
                    KEYS.stream().flatMap(key -> partition.attributes().pair(key).stream()))
            .filter(
                pair ->
                    !pair.value().isEmpty()
                        && !(pair.is("AllowQos") && pair.value().equalsIgnoreCase("ALL")))
            .distinct()
            .toList();
    ConfFiles files = ConfFiles.slurmConf(cluster);
    if (named.isEmpty()
        || files.refuses("AccountingStorageType")
        || files.mayHide("AccountingStorageType")) {
      return;
    }
    String message =
        Words.brief(named.getFirst().toString())
            + " needs AccountingStorageType=accounting_storage/slurmdbd"
            + SettingWording.times(named.size());
    Finding finding =
        subject.release().has(Behaviour.PARTITION_QOS_MUST_EXIST)
            ? files.refusal(this, message, "has an invalid qos")
            : finding(
                    message,
                    "Slurm starts, but no QOS exists, so none limits the partition. From "
                        + Behaviour.PARTITION_QOS_MUST_EXIST.since()
                        + " slurmctld does not start.")
                .withSeverity(Severity.WARNING);
    findings.accept(finding.at(named.getFirst().span()));
  }
}
