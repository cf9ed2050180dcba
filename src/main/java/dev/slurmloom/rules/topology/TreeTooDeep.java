package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

final class TreeTooDeep implements Rule {
  private static final int MAX_PASSES = 21;

  @Override
  public Description description() {
    return new Description(
        "tree-too-deep",
        Severity.FATAL,
        "Too many levels of switches are listed parents first",
        """
        Slurm works out levels by going through the switches in file order, again and again, and gives up \
        after 21 passes. A switch listed before one of its children needs one pass more than that child. \
        List children before their parents, or use fewer levels.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Tree tree : subject.topologies().ofKind(Tree.class)) {
      if (tree.graph().cycles().isEmpty()
          && tree.units().stream().anyMatch(unit -> tree.graph().level(unit.name()) > MAX_PASSES)) {
        firstUnresolved(tree).map(unit -> report(subject, tree, unit)).ifPresent(findings);
      }
    }
  }

  private static Optional<TopologyUnit> firstUnresolved(Tree tree) {
    Set<String> waiting = new LinkedHashSet<>();
    tree.units().stream()
        .filter(unit -> unit.childList() != null && !unit.isLeaf())
        .forEach(unit -> waiting.add(unit.name()));
    for (int pass = 0; pass < MAX_PASSES; pass++) {
      for (String name : List.copyOf(waiting)) {
        if (tree.unit(name).orElseThrow().children().stream().noneMatch(waiting::contains)) {
          waiting.remove(name);
        }
      }
    }
    return waiting.stream().findFirst().flatMap(tree::unit);
  }

  private Finding report(Subject subject, Tree tree, TopologyUnit unit) {
    return finding(
            "Switch %s is %d levels above the leaves, and listed before its children"
                .formatted(unit.name(), tree.graph().level(unit.name())),
            TopologyWording.stops(subject, "Switch configuration is not a tree"))
        .withSeverity(subject.fatalIfInForce())
        .at(unit.span().orElse(null))
        .onUnits(tree, List.of(unit.name()));
  }
}
