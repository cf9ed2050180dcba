package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

final class EmptyNodeSet implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unmatched-feature",
        Severity.WARNING,
        "A node set asks for a feature that no node has",
        """
        Feature= on a NodeSet line takes exactly one feature, in the same letter case as on the node lines. \
        One that matches nothing adds no nodes, and Slurm logs nothing. It is not reported where \
        MaxNodeCount or a NodeFeaturesPlugins setting lets nodes or features come later.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (!cluster.nodesAreKnown()
        || cluster.expectsDynamicNodes()
        || cluster.settings().pair("NodeFeaturesPlugins").isPresent()) {
      return;
    }
    for (NamedNodeSet set : cluster.namedSets()) {
      set.line()
          .pair("Feature")
          .filter(
              feature ->
                  set.listed() == null
                      ? set.nodes().isEmpty()
                      : subject.nodes().withFeature(feature.value()).isEmpty())
          .map(feature -> report(set, feature))
          .ifPresent(findings);
    }
  }

  private Finding report(NamedNodeSet set, Pair feature) {
    boolean several = feature.value().chars().anyMatch(letter -> ",&|".indexOf(letter) >= 0);
    return finding(
            "No node has the feature "
                + Words.brief(feature.value())
                + (several ? "; a node set takes only one" : ""),
            "It adds no nodes to the set " + set.name() + ", and Slurm logs nothing.")
        .at(feature.valueSpan());
  }
}
