package dev.slurmloom.rules.topology;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.function.Consumer;

final class NodesAndSwitches implements Rule {
  @Override
  public Description description() {
    return new Description(
        "nodes-and-switches",
        Severity.FATAL,
        "A switch has both nodes and child switches",
        """
        In Slurm's tree a switch holds nodes or switches, never both. In topology.conf this stops slurmctld. \
        In topology.yaml Slurm warns and drops the children, which cuts them off; that is an error.

        In topology.conf the fix moves the nodes to a new leaf under the switch, which describes the same cabling.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Topology topology : subject.topologies().all()) {
      for (TopologyUnit unit : topology.units()) {
        if (hasBoth(unit)) {
          findings.accept(
              report(subject, topology, unit)
                  .at(requireNonNull(unit.childList()).pair().span())
                  .onUnits(topology, List.of(unit.name())));
        }
      }
    }
  }

  private Finding report(Subject subject, Topology topology, TopologyUnit unit) {
    String message = "Switch " + unit.name() + " has both nodes and child switches";
    return topology.entry().isPresent()
        ? finding(
                message,
                "Slurm warns \"Ignoring children switches for %s\", so they are cut off from it."
                    .formatted(unit.name()))
            .withSeverity(subject.topologies().inForce() ? Severity.ERROR : Severity.WARNING)
        : finding(
                message,
                TopologyWording.stops(
                    subject, "switch " + unit.name() + " has both child switches and nodes"))
            .withSeverity(subject.fatalIfInForce())
            .withFix(
                new Fix(
                    TopologyEdits.splitLeaf(topology.name(), unit.name())
                        .named("Move the nodes to a leaf under it"),
                    !subject.analysis().cluster().isDragonfly()));
  }

  /** In topology.yaml even an empty nodes value makes Slurm drop the children, if there are any. */
  static boolean hasBoth(TopologyUnit unit) {
    NameList children = unit.childList();
    return children != null
        && (unit.declaration() instanceof YamlNode.Mapping entry
            ? entry.entry("nodes").isPresent() && !children.names().isEmpty()
            : unit.listed() != null);
  }
}
