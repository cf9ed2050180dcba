package dev.slurmloom.rules.topology;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.cluster.topology.Tree;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.release.Spelling;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class UndefinedSwitch implements Rule {
  @Override
  public Description description() {
    return new Description(
        "undefined-switch",
        Severity.FATAL,
        "A switch has a child that is not defined",
        """
        Every name in Switches= (children in topology.yaml) needs a definition of its own, before or after. \
        Letter case and zero padding count, and a switch's name is taken literally: SwitchName=s[1-2] does \
        not define s1 and s2.

        The fix takes the name off the list. The switch may instead be misspelt or missing, so that is not \
        done in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Tree tree : subject.topologies().ofKind(Tree.class)) {
      List<TopologyUnit> parents =
          tree.units().stream()
              .filter(unit -> !tree.graph().undefinedChildren(unit.name()).isEmpty())
              .toList();
      if (!parents.isEmpty() && TopologyCertainty.membersAreKnown(subject, tree)) {
        // Every spine of a fat tree lists a leaf that is gone, yet that is one mistake.
        parents.stream()
            .collect(
                Collectors.groupingBy(
                    unit -> tree.graph().undefinedChildren(unit.name()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .forEach(
                (missing, sharing) -> findings.accept(report(subject, tree, sharing, missing)));
      }
    }
  }

  private Finding report(
      Subject subject, Tree tree, List<TopologyUnit> parents, List<String> missing) {
    TopologyUnit first = parents.getFirst();
    List<String> names = parents.stream().map(TopologyUnit::name).toList();
    boolean areNodes = missing.stream().allMatch(name -> subject.nodes().indexOf(name) >= 0);
    Optional<String> meant =
        missing.size() > 1
            ? Optional.empty()
            : Spelling.nearest(missing.getFirst(), orphans(tree, first));
    Edit unlink = TopologyEdits.unlink(tree.name(), names, missing).named("Remove from the list");
    Finding finding =
        finding(
                "%s, under %s, %s not defined as a switch%s"
                    .formatted(
                        Words.hosts(missing),
                        TopologyWording.and(names),
                        missing.size() == 1 ? "is" : "are",
                        meant.map(name -> "; did you mean " + name + "?").orElse("")),
                TopologyWording.stops(
                        subject,
                        "Switch configuration %s has invalid child (%s)"
                            .formatted(first.name(), missing.getFirst()))
                    + (areNodes
                        ? " Nodes belong in a switch's list of nodes, not of switches."
                        : ""))
            .withSeverity(subject.fatalIfInForce())
            .at(requireNonNull(first.childList()).spanOf(missing.getFirst()))
            .onUnits(tree, names);
    return meant
        .map(name -> TopologyEdits.replaceChild(tree.name(), names, missing.getFirst(), name))
        .map(edit -> finding.withFix(Fix.unsafe(edit)))
        .orElse(finding)
        .withFix(Fix.unsafe(unlink));
  }

  /**
   * A misspelt child leaves the switch that was meant without a parent, so those are the guesses.
   */
  private static List<String> orphans(Tree tree, TopologyUnit parent) {
    int level = tree.graph().level(parent.name());
    return tree.units().stream()
        .map(TopologyUnit::name)
        .filter(name -> tree.graph().isRoot(name) && tree.graph().level(name) < level)
        .toList();
  }
}
