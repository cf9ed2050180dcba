package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.hosts.Host;
import dev.slurmloom.cluster.hosts.Hosts;
import dev.slurmloom.cluster.nodes.NodeFamily;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.partitions.PartitionEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

final class NodesInNoPartition implements Rule {
  @Override
  public Description description() {
    return new Description(
        "nodes-in-no-partition",
        Severity.INFO,
        "Nodes belong to no partition",
        """
        Slurm watches such nodes, and no job can use them. Nodes that are FUTURE or written as down or drained are not \
        reported. Nor are controllers, login hosts and lines that state no CPUs, which sites list so that slurmd keeps their files up to date.
        The fix adds the nodes to the partition that has most nodes of the same family, or else to the default one.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (cluster.partitions().isEmpty()
        || !cluster.nodesAreKnown()
        || cluster.partitions().stream().anyMatch(NodesInNoPartition::isMisread)) {
      return;
    }
    NodeSet outside =
        subject
            .nodes()
            .present()
            .minus(NodeSet.unionOf(cluster.partitions().stream().map(Partition::nodes).toList()));
    if (outside.isEmpty()) {
      return;
    }
    NodeSet idle = outside.minus(servers(subject));
    List<NodeGroup> groups =
        subject.nodes().runs().stream()
            .filter(
                group ->
                    group.nodes().intersects(idle)
                        && group.hardware().cpus() > 1
                        && !group.state().matches("DOWN|DRAIN|FAIL.*"))
            .toList();
    if (groups.isEmpty()) {
      return;
    }
    List<String> names =
        subject
            .nodes()
            .names(NodeSet.unionOf(groups.stream().map(NodeGroup::nodes).toList()).intersect(idle));
    String home = home(cluster, subject.nodes().setOf(names)).name();
    findings.accept(
        finding(
                Words.count(names.size(), "node")
                    + (names.size() == 1 ? " is" : " are")
                    + " in no partition: "
                    + Words.hosts(names),
                "No job can run on them.")
            .at(groups.getFirst().names().spanOf(names.getFirst()))
            .onNodes(names)
            .withFix(Fix.unsafe(PartitionEdits.addNodes(home, names).named("Add to " + home))));
  }

  /** A list with a mistake in it has its own finding, and may be meant to hold these nodes. */
  private static boolean isMisread(Partition partition) {
    NodeList listed = partition.listed();
    return !partition.line().strays().isEmpty()
        || (listed != null
            && (!listed.unknown().isEmpty()
                || (partition.nodes().isEmpty() && !listed.pair().value().isBlank())));
  }

  private static NodeSet servers(Subject subject) {
    return NodeSet.of(
        Hosts.of(subject.cluster(), subject.analysis().versions()).stream()
            .filter(host -> host.node() >= 0 && host.roles().size() > 1)
            .mapToInt(Host::node)
            .toArray());
  }

  private static Partition home(Cluster cluster, NodeSet homeless) {
    NodeSet alike =
        NodeFamily.commonest(cluster.nodes(), homeless)
            .map(NodeFamily::nodes)
            .orElse(NodeSet.EMPTY);
    return Collections.max(
        cluster.partitions(),
        Comparator.comparingInt((Partition partition) -> partition.nodes().countShared(alike))
            .thenComparing(partition -> partition.attributes().isYes("Default")));
  }
}
