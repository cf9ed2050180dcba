package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.function.Consumer;

final class RepeatedYamlKey implements Rule {
  @Override
  public Description description() {
    return new Description(
        "repeated-yaml-key",
        Severity.WARNING,
        "An entry of topology.yaml has a key twice",
        "Slurm keeps the last value and logs nothing. The usual cause is a missing dash, which runs"
            + " two entries into one.");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (TopologyFlaw flaw : subject.topologies().flaws()) {
      if (flaw.kind() == TopologyFlaw.Kind.YAML_REPEATED_KEY) {
        findings.accept(
            finding(
                    "This entry has " + Words.brief(flaw.cause()) + " twice; is a dash missing?",
                    "Slurm keeps only the last value, and logs nothing.")
                .at(flaw.span()));
      }
    }
  }
}
