package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.YamlNode;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

final class DuplicateTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "duplicate-topology",
        Severity.WARNING,
        "Two topologies have the same name",
        "Slurm does not notice, and no partition or node line can select the second. Rename or"
            + " remove one.");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Set<String> seen = new HashSet<>();
    for (Topology topology : subject.topologies().all()) {
      if (!seen.add(topology.name())) {
        findings.accept(
            finding(
                    "There is already a topology named \"" + topology.name() + "\"",
                    "Slurm logs nothing, and the name selects only one of them.")
                .at(topology.entry().map(YamlNode.Mapping::span).orElse(null)));
      }
    }
  }
}
