package dev.slurmloom.rules.cgroup;

import dev.slurmloom.analysis.sharing.PartitionSharing;
import dev.slurmloom.analysis.sharing.SelectMode;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.gres.NodeGres;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.settings.HiddenSettings;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Jobs share a node, and nothing keeps them to their own part of it. */
final class JobsNotConfined implements Rule {
  /** A key that would confine something, with the nodes on which jobs share that. */
  private record Gap(String key, String resource, NodeSet nodes) {}

  @Override
  public Description description() {
    return new Description(
        "jobs-not-confined",
        Severity.WARNING,
        "Nothing confines jobs to their GPUs, memory or cores",
        """
        Where jobs share a node, only task/cgroup with ConstrainDevices keeps a job off the GPUs that it was not given; a variable such as CUDA_VISIBLE_DEVICES is advice. Likewise memory that is scheduled needs ConstrainRAMSpace or OverMemoryKill, and cores need ConstrainCores or task/affinity. All three keys are off by default.
        This is a warning where task/cgroup is on and cgroup.conf leaves a key out. It is a note where the key is set to no, and for GPUs where the design has no cgroup.conf or no task/cgroup. Nodes that are only given whole need none of this.
        The fix switches confinement on. Jobs that take more than they ask for then fail, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (Confinement.isDisabled(cluster) || !ConstraintNotEnforced.idle(cluster).isEmpty()) {
      return;
    }
    boolean meant = Confinement.hasPlugin(cluster) && cluster.cgroup().exists();
    List<Gap> gaps =
        gaps(cluster, meant).stream()
            .filter(
                gap -> !gap.nodes().isEmpty() && cluster.cgroup().switchedOn(gap.key()).isEmpty())
            .filter(gap -> !HiddenSettings.inCgroupConf(cluster, gap.key()))
            .toList();
    if (gaps.isEmpty() || HiddenSettings.inSlurmConf(cluster, "TaskPlugin")) {
      return;
    }
    gaps.stream()
        .collect(
            Collectors.partitioningBy(
                gap -> meant && cluster.cgroup().settings().pair(gap.key()).isEmpty()))
        .forEach(
            (overlooked, alike) -> {
              if (!alike.isEmpty()) {
                findings.accept(
                    finding(cluster, alike)
                        .withSeverity(overlooked ? Severity.WARNING : Severity.INFO));
              }
            });
  }

  private static List<Gap> gaps(Cluster cluster, boolean cgroupsMeant) {
    SelectMode select = SelectMode.of(cluster);
    NodeSet shared =
        NodeSet.unionOf(
            cluster.partitions().stream()
                .filter(
                    partition -> !PartitionSharing.of(cluster, partition).givesWholeNodes(select))
                .map(Partition::nodes)
                .toList());
    NodeSet withGpus =
        NodeSet.unionOf(
            cluster.gres().groups().stream()
                .filter(group -> group.shares().stream().anyMatch(share -> share.wanted().isGpu()))
                .map(NodeGres::nodes)
                .toList());
    List<Gap> gaps =
        new ArrayList<>(List.of(new Gap("ConstrainDevices", "GPUs", shared.intersect(withGpus))));
    // ConstrainSwapSpace alone limits memory and swap together.
    if (cgroupsMeant
        && select.tracksMemory()
        && !Confinement.killsOverMemory(cluster)
        && cluster.cgroup().switchedOn("ConstrainSwapSpace").isEmpty()) {
      gaps.add(new Gap("ConstrainRAMSpace", "memory", shared));
    }
    if (cgroupsMeant && !cluster.settings().listsPlugin("TaskPlugin", "task/affinity")) {
      gaps.add(new Gap("ConstrainCores", "cores", shared));
    }
    return gaps;
  }

  private Finding finding(Cluster cluster, List<Gap> gaps) {
    List<String> keys = gaps.stream().map(Gap::key).toList();
    List<String> nodes =
        cluster.nodes().names(NodeSet.unionOf(gaps.stream().map(Gap::nodes).toList()));
    String resources = gaps.stream().map(Gap::resource).collect(Collectors.joining(" or "));
    boolean plugin = Confinement.hasPlugin(cluster);
    String lacking =
        !plugin
            ? "TaskPlugin lacks task/cgroup"
            : cluster.cgroup().exists()
                ? "cgroup.conf does not switch on " + String.join(", ", keys)
                : "the design has no cgroup.conf";
    Edit switchOn = Confinement.switchOn(keys);
    return finding(
            "Nothing confines jobs to their "
                + resources
                + " on "
                + Words.hosts(nodes)
                + ": "
                + lacking,
            (plugin && !cluster.cgroup().exists()
                    ? "Unless the nodes keep their own with ConstrainDevices=yes, a"
                    : "A")
                + " job can use "
                + resources
                + " that it was not given.")
        .at(
            cluster
                .cgroup()
                .settings()
                .pair(keys.getFirst())
                .or(() -> cluster.settings().pair("TaskPlugin"))
                .or(() -> cluster.settings().pair("GresTypes"))
                .map(Pair::span)
                .orElse(null))
        .withFix(
            Fix.unsafe(
                plugin
                    ? switchOn
                    : Edit.sequence(
                        "Confine jobs to their GPUs",
                        List.of(switchOn, Confinement.addPlugin(cluster)))));
  }
}
