package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

final class SwitchCycle implements Rule {
  @Override
  public Description description() {
    return new Description(
        "switch-cycle",
        Severity.FATAL,
        "A switch is under itself",
        """
        Links point down only: a parent lists its children, and a child never lists its parent. A switch may \
        have several parents, but no chain of children may lead back to where it began.

        The fix removes one link of the loop. It is safe only for a switch that lists itself.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Tree tree : subject.topologies().ofKind(Tree.class)) {
      tree.graph().cycles().forEach(cycle -> findings.accept(report(subject, tree, cycle)));
    }
  }

  private Finding report(Subject subject, Tree tree, Set<String> cycle) {
    List<TopologyUnit> members =
        tree.units().stream().filter(unit -> cycle.contains(unit.name())).toList();
    List<String> names = members.stream().map(TopologyUnit::name).toList();
    TopologyUnit last = members.getLast();
    String child = last.children().stream().filter(cycle::contains).findFirst().orElseThrow();
    NameList list = last.childList();
    Finding finding =
        names.size() == 1
            ? finding(
                "Switch " + child + " lists itself as a child",
                TopologyWording.stops(
                    subject,
                    "Switch configuration %s has invalid child (%s)".formatted(child, child)))
            : finding(
                "Switches " + TopologyWording.and(names) + " are under one another, in a loop",
                TopologyWording.stops(subject, "Switch configuration is not a tree"));
    return finding
        .withSeverity(subject.fatalIfInForce())
        .at(list == null ? null : list.spanOf(child))
        .onUnits(tree, names)
        .withFix(
            new Fix(
                TopologyEdits.unlink(tree.name(), List.of(last.name()), List.of(child)),
                names.size() == 1 && last.children().size() > 1));
  }
}
