package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class YamlOverridesConf implements Rule {
  @Override
  public Description description() {
    return new Description(
        "yaml-overrides-conf",
        Severity.WARNING,
        "topology.yaml overrides the topology.conf beside it",
        """
        From 25.05, a topology.yaml beside slurm.conf wins: Slurm ignores topology.conf and TopologyPlugin, \
        and logs nothing. A forgotten copy thus undoes every later edit of topology.conf. Delete whichever \
        file is out of date, on every host.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    if (topologies.source() == FileRole.TOPOLOGY_YAML && topologies.inForce()) {
      topologies.conf().lines().stream()
          .filter(line -> !line.pairs().isEmpty())
          .findFirst()
          .map(
              line ->
                  finding(
                          "topology.conf is ignored, because topology.yaml is there too",
                          "Slurm reads only topology.yaml, whatever TopologyPlugin says, and logs"
                              + " nothing. Delete whichever file is out of date.")
                      .at(line.head().span()))
          .ifPresent(findings);
    }
  }
}
