package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class DisconnectedFabrics implements Rule {
  @Override
  public Description description() {
    return new Description(
        "disconnected-fabrics",
        Severity.INFO,
        "The tree is in several islands",
        """
        Separate fabrics are common and do no harm while each partition lies inside one of them, although \
        Slurm logs a warning at every start. No job can span two islands.

        If they are cabled together after all, add the switch that joins them. A made-up root silences the \
        warning, but lets jobs straddle fabrics.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Fabric fabric : subject.analysis().fabrics()) {
      Topology tree = fabric.topology();
      if (tree instanceof Tree
          && fabric.islands().size() > 1
          && !isOneForEachKindOfNetwork(subject, fabric)
          && TopologyCertainty.linksAreKnown(subject, tree)) {
        findings.accept(report(subject, tree, fabric.islands()));
      }
    }
  }

  /** As with InfiniBand and Ethernet, where the cables show that it is meant. */
  private static boolean isOneForEachKindOfNetwork(Subject subject, Fabric fabric) {
    int islands = fabric.islands().size();
    return subject.design().notes().topology(fabric.topology().name()).follows().size() >= islands
        && fabric.islands().stream()
                .map(Island::kind)
                .filter(kind -> !kind.isEmpty())
                .distinct()
                .count()
            == islands;
  }

  private Finding report(Subject subject, Topology tree, List<Island> islands) {
    List<String> sizes =
        islands.stream()
            .map(
                island ->
                    "%s (%s)".formatted(island.name(), Words.count(island.nodes().size(), "node")))
            .toList();
    return finding(
            "The switches%s form %s: %s"
                .formatted(
                    TopologyWording.of(subject, tree),
                    Words.count(islands.size(), "island"),
                    TopologyWording.and(sizes)),
            "The tree keeps each job on one island. Slurm logs \"no switch can reach all nodes"
                + " through its descendants\", which is harmless if that is meant.")
        .at(tree.unit(islands.get(1).name()).flatMap(TopologyUnit::span).orElse(null))
        .onUnits(tree, islands.stream().map(Island::name).toList());
  }
}
