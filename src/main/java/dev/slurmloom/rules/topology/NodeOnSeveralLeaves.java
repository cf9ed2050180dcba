package dev.slurmloom.rules.topology;

import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.cluster.topology.Blocks;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Toruses;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

final class NodeOnSeveralLeaves implements Rule {
  private static final int MOST_FIXES = 3;

  @Override
  public Description description() {
    return new Description(
        "node-on-several-leaves",
        Severity.ERROR,
        "Nodes are on more than one leaf, block or ring",
        """
        Slurm only warns of a node on several leaf switches, and says nothing of one in several blocks or \
        rings, but its scheduler counts the node once for each. A single job submission can then crash or \
        hang slurmctld, as seen on 22.05, 24.11 and 26.05 with a storage leaf that repeats nodes of other leaves. \
        While Slurm does not read the topology, this is a warning.

        Keep each node on the leaf that carries its job traffic. Each fix takes the shared nodes off one \
        leaf, or where many leaves are concerned keeps each node on its first; which is right only the cabling can tell, so none is applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Fabric fabric : subject.analysis().fabrics()) {
      NodeSet shared = fabric.onSeveralUnits();
      if (!shared.isEmpty() && !(fabric.topology() instanceof Toruses)) {
        findings.accept(report(subject, fabric.topology(), shared));
      }
    }
  }

  private Finding report(Subject subject, Topology topology, NodeSet shared) {
    List<TopologyUnit> holders =
        topology.units().stream().filter(unit -> unit.nodes().intersects(shared)).toList();
    List<String> units = holders.stream().map(TopologyUnit::name).toList();
    List<String> names = subject.nodes().names(shared);
    NodeList again =
        holders.stream()
            .filter(unit -> unit.nodes().contains(shared.first()))
            .toList()
            .getLast()
            .listed();
    boolean tree = topology instanceof Tree;
    Finding finding =
        finding(
                "%s %s %s (%s)"
                    .formatted(
                        Words.hosts(names),
                        names.size() == 1 ? "is" : "are",
                        tree
                            ? "on more than one leaf"
                            : "in more than one " + topology.kind().unitNoun(),
                        TopologyWording.and(units)),
                tree
                    ? "Slurm only warns \"Multiple leaf switches contain nodes\", but it counts"
                        + " such a node twice, and one job can then crash or hang slurmctld."
                    : "Slurm does not notice. It counts such a node twice, and may fail to place"
                        + " jobs that seem to fit.")
            .at(again == null ? null : again.list().spanOf(names.getFirst()))
            .withSeverity(subject.topologies().inForce() ? Severity.ERROR : Severity.WARNING)
            .onUnits(topology, units)
            .onNodes(names);
    // The likeliest culprit shares the most nodes, and came later.
    List<TopologyUnit> suspects =
        holders.reversed().stream()
            .filter(unit -> canSpare(subject, topology, unit, shared))
            .sorted(Comparator.comparingInt(unit -> -unit.nodes().countShared(shared)))
            .limit(MOST_FIXES)
            .toList();
    if (topology instanceof Tree && holders.size() > MOST_FIXES + 1) {
      finding =
          finding.withFix(
              Fix.unsafe(
                  TopologyEdits.keepOnFirstLeaf(topology.name(), subject.nodes().names(shared))));
    }
    for (TopologyUnit unit : suspects) {
      finding =
          finding.withFix(
              Fix.unsafe(
                  TopologyEdits.takeOff(
                      topology.name(),
                      subject.nodes().names(unit.nodes().intersect(shared)),
                      unit.name())));
    }
    return finding;
  }

  /** Some releases stop on a block that is below the base size. */
  private static boolean canSpare(
      Subject subject, Topology topology, TopologyUnit unit, NodeSet shared) {
    return !(topology instanceof Blocks blocks)
        || subject.release().has(Behaviour.SHORT_BLOCK_ALLOWED)
        || unit.nodes().minus(shared).size() >= blocks.baseSize();
  }
}
