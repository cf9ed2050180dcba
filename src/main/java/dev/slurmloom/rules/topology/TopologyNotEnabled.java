package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

final class TopologyNotEnabled implements Rule {
  @Override
  public Description description() {
    return new Description(
        "topology-not-enabled",
        Severity.WARNING,
        "topology.conf is there, but TopologyPlugin does not switch it on",
        """
        Slurm reads topology.conf only when TopologyPlugin names the plugin that it is written for. Without \
        that, jobs are placed as if all nodes were equally near, across fabrics too, and nothing is logged. \
        The file is still drawn and checked; mistakes in it that would stop slurmctld are warnings for now.

        The fix sets TopologyPlugin. That can shrink the largest job and idle left-out nodes, so it is never \
        applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    Topology topology = topologies.standard();
    if (topologies.source() != FileRole.TOPOLOGY_CONF
        || topologies.readsConf()
        || topology.isEmpty()) {
      return;
    }
    String plugin = "topology/" + topology.kind().plugin();
    Optional<Pair> written = subject.cluster().settings().pair("TopologyPlugin");
    Finding finding =
        finding(
                "topology.conf is ignored, because "
                    + written
                        .map(pair -> "TopologyPlugin is " + pair.value())
                        .orElse("slurm.conf has no TopologyPlugin=" + plugin),
                "Slurm never reads the file and logs nothing. Jobs get any free nodes, however they"
                    + " are cabled.")
            .at(
                written
                    .map(Pair::valueSpan)
                    .or(() -> topology.units().getFirst().span())
                    .orElse(null))
            .onUnits(topology, List.of());
    findings.accept(
        topology.kind().existsOn(subject.release())
            ? finding.withFix(Fix.unsafe(TopologyEdits.enable(topology.name())))
            : finding);
  }
}
