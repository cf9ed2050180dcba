package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class DuplicateNode implements Rule {
  @Override
  public Description description() {
    return new Description(
        "duplicate-node",
        Severity.FATAL,
        "A node is defined twice",
        """
        Each name may stand once in all NodeName lines together; a later line cannot override an earlier one. \
        Nor may a node be named like the NodeHostname of an earlier one.

        The fix takes the names off the later line. It is safe where both lines say the same about them.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    NodeTable nodes = subject.nodes();
    Map<String, String> nodeOfHostname = new HashMap<>();
    boolean anyHostnames = nodes.runs().stream().anyMatch(group -> group.hostnames() != null);
    for (NodeGroup group : anyHostnames ? nodes.groups() : nodes.runs()) {
      List<String> names = group.names().names();
      if (names.size() > group.nodes().size()) {
        findings.accept(repeated(nodes, group));
      } else if (group.hostnames() != null || !nodeOfHostname.isEmpty()) {
        namedLikeHostname(group, nodeOfHostname).ifPresent(findings);
      }
    }
  }

  private Finding repeated(NodeTable nodes, NodeGroup group) {
    Set<String> seen = new HashSet<>();
    List<String> again =
        group.names().names().stream()
            .filter(name -> !seen.add(name) || !group.nodes().contains(nodes.indexOf(name)))
            .toList();
    NodeGroup first = nodes.groupOf(nodes.indexOf(again.getFirst())).orElseThrow();
    Finding finding =
        finding(
                "%s is already defined at %s".formatted(Words.hosts(again), first.line().span()),
                "slurmctld stops with \"Duplicated NodeName %s\" or \"Duplicated NodeHostName\"."
                    .formatted(again.getFirst()))
            .at(group.names().spanOf(again.getFirst()))
            .onNodes(again);
    // Lists that pair with the names by position would have to be cut too.
    if (Stream.of("NodeAddr", "NodeHostname", "BcastAddr", "Port")
        .anyMatch(key -> group.attributes().pair(key).isPresent())) {
      return finding;
    }
    boolean same =
        again.stream()
            .map(name -> nodes.groupOf(nodes.indexOf(name)).orElseThrow())
            .allMatch(other -> saysTheSame(other, group));
    Edit removal =
        group.nodes().isEmpty()
            ? HostlistFixes.removeLine(group.line())
            : HostlistFixes.rewrite(
                "Take off this line", List.of(group.line().head()), _ -> nodes.fold(group.nodes()));
    return first.line().span().equals(group.line().span()) && group.nodes().isEmpty()
        ? finding
        : finding.withFix(new Fix(removal, same));
  }

  private static boolean saysTheSame(NodeGroup one, NodeGroup other) {
    return one.attributes().defaults().equals(other.attributes().defaults())
        && valuesOf(one).equals(valuesOf(other));
  }

  private static List<String> valuesOf(NodeGroup group) {
    return group.line().pairs().stream().skip(1).map(Pair::toString).toList();
  }

  private Optional<Finding> namedLikeHostname(NodeGroup group, Map<String, String> nodeOfHostname) {
    List<String> names = group.names().names();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String other = nodeOfHostname.get(name);
      if (other != null) {
        return Optional.of(
            finding(
                    name + " is already the hostname of node " + other,
                    "slurmctld stops with \"Duplicated NodeHostName " + name + "\".")
                .at(group.names().spanOf(name))
                .onNodes(List.of(name, other)));
      }
      if (!group.hostname(i).equals(name)) {
        nodeOfHostname.putIfAbsent(group.hostname(i), name);
      }
    }
    return Optional.empty();
  }
}
