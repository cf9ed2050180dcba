package dev.slurmloom.rules.cgroup;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.settings.HiddenSettings;
import dev.slurmloom.syntax.Pair;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Constraints that no plugin applies. */
final class ConstraintNotEnforced implements Rule {
  private static final List<String> KEYS =
      List.of("ConstrainCores", "ConstrainDevices", "ConstrainRAMSpace", "ConstrainSwapSpace");

  @Override
  public Description description() {
    return new Description(
        "cgroup-not-enforced",
        Severity.WARNING,
        "No plugin enforces cgroup.conf's constraints",
        """
        The Constrain keys confine jobs only if TaskPlugin has task/cgroup. proctrack/cgroup and jobacct_gather/cgroup do not apply them.
        The fix adds task/cgroup. Jobs that take more than they ask for then fail, so it is not applied in bulk.\
        """);
  }

  /** The constraints that are on and have no effect, in the order of the file. */
  static List<Pair> idle(Cluster cluster) {
    return Confinement.hasPlugin(cluster)
        ? List.of()
        : KEYS.stream()
            .flatMap(key -> cluster.cgroup().switchedOn(key).stream())
            .sorted(Comparator.comparingInt(Pair::keyStart))
            .toList();
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    List<Pair> idle = idle(cluster);
    if (idle.isEmpty()
        || !cluster.hasSlurmConf()
        || HiddenSettings.inSlurmConf(cluster, "TaskPlugin")) {
      return;
    }
    Finding finding =
        finding(
                "Without task/cgroup in TaskPlugin, nothing enforces "
                    + idle.stream().map(Pair::key).collect(Collectors.joining(", ")),
                "Slurm says nothing, and a job can use more of a node than it was given.")
            .at(idle.getFirst().span());
    findings.accept(
        Confinement.isDisabled(cluster)
            ? finding
            : finding.withFix(Fix.unsafe(Confinement.addPlugin(cluster))));
  }
}
