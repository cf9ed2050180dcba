package dev.slurmloom.rules.network;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.network.Cabling;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.following.FollowingRules;
import dev.slurmloom.text.Words;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Nodes that no cable reaches, in a design that has cables. */
final class UncabledNodes extends NetworkRule {
  UncabledNodes() {
    super(
        new Description(
            "uncabled-nodes",
            Severity.WARNING,
            "A node has no cable",
            """
            fabric/cables.csv has no cable to the node on any network, so the cable list and every figure leave it out. This is only a note where no node with the same CPUs and memory has a cable either, since their network may simply not be drawn. Cloud nodes and FUTURE nodes are not reported, and those that a following topology has among cabled nodes are reported as placed-without-cables.\
            """),
        "groups of nodes have no cable");
  }

  @Override
  void find(Subject subject, Cabling cabling, Consumer<Finding> findings) {
    if (cabling.cables().isEmpty()
        || !cabling.faults().isEmpty()
        || !subject.cluster().hasSlurmConf()) {
      return;
    }
    NodeTable nodes = subject.nodes();
    NodeSet cabled =
        NodeSet.unionOf(
            cabling.networks().stream().map(network -> nodes.setOf(network.hosts())).toList());
    NodeSet bare =
        nodes
            .present()
            .minus(cabled)
            .filter(node -> !nodes.groupOf(node).map(UncabledNodes::isCloud).orElse(false));
    if (!bare.isEmpty()) {
      bare = bare.minus(FollowingRules.placedWithoutCables(subject));
    }
    if (bare.isEmpty()) {
      return;
    }
    Set<Hardware> drawn = cabled.stream().mapToObj(nodes::hardware).collect(Collectors.toSet());
    boolean odd = bare.stream().anyMatch(node -> drawn.contains(nodes.hardware(node)));
    findings.accept(
        finding(
                "No cable reaches "
                    + Words.count(bare.size(), "node")
                    + ": "
                    + Words.brief(nodes.fold(bare)),
                "The cable list and the figures of the networks leave them out.")
            .withSeverity(odd ? Severity.WARNING : Severity.INFO)
            .onNodes(nodes.names(bare)));
  }

  private static boolean isCloud(NodeGroup group) {
    return group.attributes().text("State").orElse("").equalsIgnoreCase("CLOUD");
  }
}
