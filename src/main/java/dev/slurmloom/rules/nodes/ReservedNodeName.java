package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.Optional;
import java.util.function.Consumer;

final class ReservedNodeName implements Rule {
  @Override
  public Description description() {
    return new Description(
        "invalid-node-name",
        Severity.FATAL,
        "A node line's name is empty or reserved",
        """
        ALL, in any letter case, is reserved from 22.05. For values that all nodes share, use \
        NodeName=DEFAULT above their lines.

        While the only node so far is named localhost, Slurm takes every name to mean that node. So \
        localhost cannot be the first of several nodes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (NodeGroup group : subject.nodes().runs()) {
      Pair name = group.line().head();
      if (group.names().names().isEmpty() && group.names().error() == null) {
        findings.accept(
            finding("This line names no node", "slurmctld stops with \"Empty NodeName in config\".")
                .at(name.span()));
      } else if (name.value().equalsIgnoreCase("ALL")
          && subject.release().has(Behaviour.NODE_NAMED_ALL_FATAL)) {
        findings.accept(
            finding(
                    "A node cannot be named " + name.value(),
                    "slurmctld stops with \"'%s' is a reserved word disallowed for use with NodeName\"."
                        .formatted(name.value()))
                .at(name.valueSpan()));
      }
    }
    localhostFirst(subject.nodes()).ifPresent(findings);
  }

  private Optional<Finding> localhostFirst(NodeTable nodes) {
    return nodes.runs().stream()
        .findFirst()
        .map(NodeGroup::names)
        .filter(list -> nodes.size() > 1 && list.names().indexOf("localhost") == 0)
        .map(
            list ->
                finding(
                        "The first of several nodes cannot be named localhost",
                        "Slurm takes the next node for the same one, and slurmctld stops with"
                            + " \"Duplicated NodeHostName\".")
                    .at(list.spanOf("localhost")));
  }
}
