package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

final class NoNodes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "no-nodes",
        Severity.FATAL,
        "slurm.conf defines no nodes",
        """
        Up to 22.05 slurmctld stops without nodes. Later releases start, and this is a warning. Nothing is \
        reported where MaxNodeCount leaves room for dynamic nodes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (cluster.hasSlurmConf()
        && cluster.nodes().groups().isEmpty()
        && cluster.nodesAreKnown()
        && !cluster.expectsDynamicNodes()) {
      Finding finding =
          subject.release().has(Behaviour.NODES_REQUIRED)
              ? finding("There are no nodes", "slurmctld stops with \"no nodes configured\".")
              : finding("There are no nodes", "slurmctld starts, but no job can run.")
                  .withSeverity(Severity.WARNING);
      findings.accept(finding.at(cluster.conf().files().getFirst().span(0, 0)));
    }
  }
}
