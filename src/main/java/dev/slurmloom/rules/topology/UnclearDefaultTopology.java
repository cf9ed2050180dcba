package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.syntax.YamlNode;
import java.util.List;
import java.util.function.Consumer;

final class UnclearDefaultTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unclear-default-topology",
        Severity.WARNING,
        "Several topologies, or none, are marked as the cluster's default",
        """
        The default topology serves partitions without Topology=, message routing and host list functions. \
        Slurm takes the first with cluster_default: true. If none of several has it, it takes the first in \
        the file, and this is only a note. Mark exactly one.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    List<Topology> marked = topologies.all().stream().filter(Topology::isMarkedDefault).toList();
    String taken = "Slurm takes " + topologies.standard().name() + ", the first, and logs nothing.";
    if (marked.size() > 1) {
      findings.accept(
          finding(
                  "Topologies "
                      + TopologyWording.and(marked.stream().map(Topology::name).toList())
                      + " each have cluster_default: true",
                  taken)
              .at(
                  marked
                      .get(1)
                      .entry()
                      .flatMap(entry -> entry.pair("cluster_default"))
                      .map(Pair::span)
                      .orElse(null)));
    } else if (marked.isEmpty() && topologies.all().size() > 1) {
      findings.accept(
          finding("No topology has cluster_default: true", taken)
              .withSeverity(Severity.INFO)
              .at(topologies.standard().entry().map(YamlNode.Mapping::span).orElse(null)));
    }
  }
}
