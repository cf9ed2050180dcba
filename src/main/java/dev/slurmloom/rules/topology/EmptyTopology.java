package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.YamlNode;
import java.util.function.Consumer;

final class EmptyTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "empty-topology",
        Severity.FATAL,
        "A topology in force has no switches, blocks, rings or toruses",
        """
        From 25.11 an empty topology stops slurmctld. From 23.11 to 25.05 it starts, but no job fits in an \
        empty tree, which is an error. Earlier releases log an error and schedule without the tree, which is a warning.

        The fix for a tree puts every node on one leaf.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    FileRole source = topologies.source();
    if (!topologies.inForce() || source == null || !subject.design().has(source)) {
      return;
    }
    for (Topology topology : topologies.all()) {
      if (!(topology instanceof Flat)
          && topology.isEmpty()
          && TopologyCertainty.membersAreKnown(subject, topology)) {
        findings.accept(
            withFix(report(subject, topology), subject.nodes(), topology)
                .at(
                    topology
                        .entry()
                        .map(YamlNode.Mapping::span)
                        .orElseGet(() -> topologies.conf().files().getFirst().span(0, 0))));
      }
    }
  }

  private Finding report(Subject subject, Topology topology) {
    String units = topology.kind().yamlListKey();
    String message =
        (topology.entry().isPresent() ? "Topology " + topology.name() : "topology.conf")
            + " has no "
            + units;
    String logged = "No " + units + " configured";
    if (subject.release().has(Behaviour.EMPTY_TOPOLOGY_FATAL)) {
      return finding(message, TopologyWording.stops(subject, logged));
    }
    boolean ignored = !subject.analysis().schedulesBy(topology) || !(topology instanceof Tree);
    return finding(
            message,
            "Slurm logs \"%s\" and %s."
                .formatted(
                    logged, ignored ? "places jobs without a topology" : "then refuses every job"))
        .withSeverity(ignored ? Severity.WARNING : Severity.ERROR);
  }

  private static Finding withFix(Finding finding, NodeTable nodes, Topology topology) {
    return topology instanceof Tree && nodes.size() > 0
        ? finding.withFix(
            Fix.safe(
                TopologyFixes.separateLeaf(
                    "Put all nodes on one leaf", topology, "leaf1", nodes.names(nodes.all()))))
        : finding;
  }
}
