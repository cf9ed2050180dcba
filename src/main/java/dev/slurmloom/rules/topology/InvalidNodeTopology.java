package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

final class InvalidNodeTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "invalid-node-topology",
        Severity.FATAL,
        "Topology= on a node line names a place that cannot take the node",
        """
        After the topology's name comes a leaf switch, a block, ring:position or torus:x:y:z. A path such as \
        default:core:leaf9 makes missing switches, but its first switch must exist, a new one cannot hang \
        under a leaf that has nodes, and the last must be a leaf.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    List<TopologyFlaw> flaws = subject.topologies().flaws();
    if (flaws.stream().anyMatch(flaw -> flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA)) {
      return;
    }
    Set<String> causes = new HashSet<>();
    for (TopologyFlaw flaw : flaws) {
      if (flaw.kind() == TopologyFlaw.Kind.NODE_PLACEMENT && causes.add(flaw.cause())) {
        findings.accept(
            finding(
                    "Topology="
                        + Words.brief(flaw.span().text())
                        + " cannot be applied: "
                        + flaw.cause(),
                    TopologyWording.stops(subject, "Invalid node topology"))
                .at(flaw.span()));
      }
    }
  }
}
