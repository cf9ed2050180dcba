package dev.slurmloom.rules.following;

import dev.slurmloom.analysis.following.Following;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class CannotFollow implements Rule {
  @Override
  public Description description() {
    return new Description(
        "cannot-follow",
        Severity.WARNING,
        "A topology is to follow networks that give it nothing",
        """
        slurmloom.json says that a topology follows a network which the design does not have, or networks that have no cable to a node, \
        or the topology is not a tree. The topology is left as it is, and nothing checks it against the cables.
        The fix stops following what cannot be followed.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Following each : Following.all(subject.cluster(), subject.design().notes())) {
      List<String> unknown = each.unknownNetworks();
      if (!each.isTree()) {
        findings.accept(report(each, each.networks(), "but only a tree can follow cables"));
      } else if (each.obstacle().isEmpty() && !unknown.isEmpty()) {
        findings.accept(report(each, unknown, "but the design has no such network"));
      } else if (each.obstacle().isEmpty() && each.hasNoCables()) {
        findings.accept(report(each, each.networks(), "but no node has a cable there"));
      }
    }
  }

  private Finding report(Following following, List<String> networks, String cause) {
    String topology = following.topology().name();
    String listed = Words.brief(String.join(", ", networks));
    List<String> rest =
        following.networks().stream().filter(name -> !networks.contains(name)).toList();
    return finding(
            "The topology follows " + listed + ", " + cause,
            "Nothing checks the topology against the cables.")
        .onUnits(following.topology(), List.of())
        .withFix(
            Fix.unsafe(
                Edit.ofNotes(
                    "Stop following " + listed,
                    notes -> notes.withTopology(topology, own -> own.following(rest)))));
  }
}
