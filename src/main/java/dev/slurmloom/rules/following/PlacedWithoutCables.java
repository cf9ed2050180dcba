package dev.slurmloom.rules.following;

import dev.slurmloom.analysis.following.TreeMatch;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.cables.FollowEdits;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class PlacedWithoutCables implements Rule {
  @Override
  public Description description() {
    return new Description(
        "placed-without-cables",
        Severity.WARNING,
        "Nodes are among cabled ones in the topology, but have no cable",
        """
        The topology follows the cables, and has these nodes in an island whose other nodes are cabled. None of the networks that it follows has them: \
        their rows were deleted, they were added by hand, or they were off when a dump was taken. They keep their places.
        One fix gives them the cables of their neighbours, on the next free ports. The other takes them out of the topology.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    FollowingRules.matches(subject)
        .filter(match -> !match.uncabled().isEmpty())
        .forEach(match -> findings.accept(report(match)));
  }

  private Finding report(TreeMatch match) {
    Topology topology = match.topology();
    List<String> nodes = List.copyOf(match.uncabled().keySet());
    List<String> leaves = match.uncabled().values().stream().distinct().toList();
    return finding(
            "%s %s on %s, but %s no cable there: %s"
                .formatted(
                    Words.count(nodes.size(), "node"),
                    nodes.size() == 1 ? "is" : "are",
                    Words.hosts(leaves),
                    nodes.size() == 1 ? "has" : "have",
                    Words.hosts(nodes)),
            "Slurm gives such a node to jobs together with its neighbours, which by the cable list"
                + " it cannot reach.")
        .at(topology.unit(leaves.getFirst()).flatMap(TopologyUnit::span).orElse(null))
        .onUnits(topology, leaves)
        .onNodes(nodes)
        .withFix(Fix.unsafe(FollowEdits.cableLikeNeighbours(topology.name())))
        .withFix(
            Fix.unsafe(
                TopologyEdits.unplaceNodes(topology.name(), nodes)
                    .named("Take out of the topology")));
  }
}
