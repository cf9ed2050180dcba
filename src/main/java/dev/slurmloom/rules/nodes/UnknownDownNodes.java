package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

final class UnknownDownNodes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-down-nodes",
        Severity.WARNING,
        "DownNodes names nodes that are not defined",
        """
        Slurm logs an error and carries on. If the name is a slip, or the list is malformed, the node that \
        was meant stays in service.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (subject.cluster().nodesAreKnown()) {
      subject
          .cluster()
          .conf()
          .records("DownNodes")
          .forEach(line -> report(subject.nodes(), line.head()).ifPresent(findings));
    }
  }

  private Optional<Finding> report(NodeTable nodes, Pair list) {
    try {
      List<String> unknown =
          Hostlist.expand(list.value()).stream()
              .filter(name -> nodes.indexOfHost(name) < 0)
              .toList();
      return unknown.isEmpty()
          ? Optional.empty()
          : Optional.of(
              finding(
                      "DownNodes names "
                          + Words.hosts(unknown)
                          + ", which no NodeName line defines",
                      "Slurm logs \"DownNode %s does not exist\" and carries on."
                          .formatted(unknown.getFirst()))
                  .at(list.valueSpan())
                  .onNodes(unknown));
    } catch (HostlistException e) {
      return Optional.of(
          finding(
                  "DownNodes has no valid host list: " + e.getMessage(),
                  "Slurm logs \"Unable to create NodeName list\", and the nodes stay in service.")
              .at(list.valueSpan()));
    }
  }
}
