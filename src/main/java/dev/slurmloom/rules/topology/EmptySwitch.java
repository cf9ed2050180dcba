package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

final class EmptySwitch implements Rule {
  @Override
  public Description description() {
    return new Description(
        "empty-switch",
        Severity.FATAL,
        "A switch has neither nodes nor child switches",
        """
        Up to 24.11 such a line stops slurmctld. From 25.05 it is an empty leaf that nodes can join with \
        Topology= on their own lines, and this is only a note. An empty list of child switches crashes slurmctld on every release.

        The fix removes the switch.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("switches are empty");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Tree topology : subject.topologies().ofKind(Tree.class)) {
      topology.units().stream()
          .filter(EmptySwitch::isEmpty)
          .forEach(
              unit ->
                  findings.accept(
                      report(subject, unit)
                          .at(unit.span().orElse(null))
                          .onUnits(topology, List.of(unit.name()))
                          .withFix(remove(subject, topology, unit))));
    }
  }

  private static boolean isEmpty(TopologyUnit unit) {
    boolean intact =
        switch (unit.declaration()) {
          case null -> false;
          case ConfLine line ->
              unit.listed() == null && unit.childList() == null && TopologyCertainty.isClean(line);
          case YamlNode.Mapping entry -> entry.entries().size() == 1;
        };
    return hasBlankChildren(unit) || (intact && unit.nodes().isEmpty() && unit.isLeaf());
  }

  private static boolean hasBlankChildren(TopologyUnit unit) {
    NameList children = unit.childList();
    boolean blank = children != null && children.error() == null && children.names().isEmpty();
    return unit.declaration() instanceof YamlNode.Mapping entry
        ? entry.entry("nodes").isEmpty()
            && entry.entry("children").isPresent()
            && (blank || entry.get("children").isEmpty())
        : blank && unit.listed() == null;
  }

  private Finding report(Subject subject, TopologyUnit unit) {
    String message = "Switch " + unit.name() + " has nothing under it";
    if (hasBlankChildren(unit)) {
      return finding(
              message,
              "An empty list of child switches crashes slurmctld as it reads the topology.")
          .withSeverity(subject.fatalIfInForce());
    }
    String logged = "switch " + unit.name() + " has neither child switches nor nodes";
    return subject.release().has(Behaviour.EMPTY_SWITCH_ALLOWED)
        ? finding(
                message,
                "This release takes it for an empty leaf. Before %s it stops slurmctld with \"%s\"."
                    .formatted(Behaviour.EMPTY_SWITCH_ALLOWED.since(), logged))
            .withSeverity(Severity.INFO)
        : finding(message, TopologyWording.stops(subject, logged))
            .withSeverity(subject.fatalIfInForce());
  }

  /** Where it loads, an empty leaf may be waiting for nodes. */
  private static Fix remove(Subject subject, Topology tree, TopologyUnit unit) {
    boolean stops =
        hasBlankChildren(unit) || !subject.release().has(Behaviour.EMPTY_SWITCH_ALLOWED);
    return new Fix(
        TopologyEdits.delete(tree.name(), List.of(unit.name())),
        stops && tree.units().stream().anyMatch(other -> !other.nodes().isEmpty()));
  }
}
