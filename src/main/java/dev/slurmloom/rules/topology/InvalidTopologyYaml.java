package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class InvalidTopologyYaml implements Rule {
  @Override
  public Description description() {
    return new Description(
        "invalid-topology-yaml",
        Severity.FATAL,
        "topology.yaml is not YAML, or not laid out as Slurm expects",
        """
        The file is a list of topologies, each with exactly one of tree, block, ring, torus3d and flat. A host \
        list is one string, never a YAML list; quote one that starts with [ or stands inside braces. Slurm \
        reads no aliases, and takes a key with nothing after it for an empty string.

        A broken topology.yaml stops slurmctld. It does not fall back on topology.conf.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (TopologyFlaw flaw : subject.topologies().flaws()) {
      if (flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA) {
        findings.accept(
            finding(
                    "Slurm cannot load topology.yaml: " + flaw.cause(),
                    TopologyWording.stops(subject, "Failed to initialize topology plugin"))
                .withSeverity(subject.fatalIfInForce())
                .at(flaw.span()));
      }
    }
  }
}
