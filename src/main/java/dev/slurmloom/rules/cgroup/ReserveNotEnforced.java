package dev.slurmloom.rules.cgroup;

import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.settings.HiddenSettings;
import dev.slurmloom.syntax.Pair;
import java.util.function.Consumer;

/** Memory is set aside for the system, and nothing keeps jobs out of it. */
final class ReserveNotEnforced implements Rule {
  @Override
  public Description description() {
    return new Description(
        "reserved-memory-open",
        Severity.INFO,
        "Nothing keeps jobs out of MemSpecLimit",
        """
        MemSpecLimit takes memory out of what Slurm hands to jobs. It protects the system only if memory is scheduled, as under CR_Core_Memory, and jobs are held to their share by task/cgroup with ConstrainRAMSpace or by OverMemoryKill. A design with task/cgroup and no cgroup.conf is not judged, since its nodes may keep their own.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    boolean scheduled =
        cluster.partitions().stream()
            .anyMatch(partition -> SelectMode.of(cluster, partition).tracksMemory());
    if (!cluster.hasSlurmConf()
        || cluster.partitions().isEmpty()
        || (scheduled && mayConfine(cluster))) {
      return;
    }
    cluster.nodes().runs().stream()
        .filter(group -> group.hardware().memSpecLimit() > 0)
        .findFirst()
        .map(NodeGroup::line)
        .ifPresent(
            line ->
                findings.accept(
                    finding(
                            "Nothing keeps jobs out of MemSpecLimit: "
                                + (scheduled
                                    ? "their memory is not confined"
                                    : "memory is not scheduled"),
                            "A job can use the memory that is meant for the system.")
                        .at(line.pair("MemSpecLimit").map(Pair::span).orElse(line.span()))));
  }

  private static boolean mayConfine(Cluster cluster) {
    return Confinement.killsOverMemory(cluster)
        || HiddenSettings.inSlurmConf(cluster, "TaskPlugin")
        || (Confinement.hasPlugin(cluster)
            && (!cluster.cgroup().exists()
                || HiddenSettings.inCgroupConf(cluster, "ConstrainRAMSpace")
                || cluster.cgroup().switchedOn("ConstrainRAMSpace").isPresent()
                || cluster.cgroup().switchedOn("ConstrainSwapSpace").isPresent()));
  }
}
