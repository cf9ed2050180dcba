package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

final class NodeSetNameTaken implements Rule {
  @Override
  public Description description() {
    return new Description(
        "node-set-name-taken",
        Severity.FATAL,
        "A node set is named like a node, or like an earlier set",
        """
        From 24.11 a set named like a node stops slurmctld. Before that, the name in a partition means the \
        set and hides the node, which is a warning. Of two sets with one name only the first counts, without \
        a message; that is a warning too.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<String, NamedNodeSet> first = new HashMap<>();
    for (NamedNodeSet set : subject.cluster().namedSets()) {
      NamedNodeSet earlier = first.putIfAbsent(set.name(), set);
      Span where = set.line().head().valueSpan();
      if (earlier != null) {
        findings.accept(
            finding(
                    "Node set " + set.name() + " is already defined at " + earlier.line().span(),
                    "Slurm uses the first and ignores this one, without a message.")
                .withSeverity(Severity.WARNING)
                .at(where));
      } else if (subject.nodes().indexOf(set.name()) >= 0) {
        findings.accept(likeNode(subject.release(), set).at(where).onNodes(List.of(set.name())));
      }
    }
  }

  private Finding likeNode(Release release, NamedNodeSet set) {
    String message = "Node set " + set.name() + " is named like a node";
    return release.has(Behaviour.NODE_SET_NAMED_LIKE_NODE_FATAL)
        ? finding(
            message,
            "slurmctld stops with \"NodeSet with name "
                + set.name()
                + " overlaps with an existing NodeName\".")
        : finding(
                message,
                "In a partition the name means the set, not the node. From "
                    + Behaviour.NODE_SET_NAMED_LIKE_NODE_FATAL.since()
                    + " this stops slurmctld.")
            .withSeverity(Severity.WARNING);
  }
}
