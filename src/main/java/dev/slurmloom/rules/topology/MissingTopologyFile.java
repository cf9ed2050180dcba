package dev.slurmloom.rules.topology;

import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import java.util.function.Consumer;

final class MissingTopologyFile implements Rule {
  @Override
  public Description description() {
    return new Description(
        "missing-topology-file",
        Severity.FATAL,
        "TopologyPlugin needs a topology.conf, and there is none",
        """
        With topology/tree, topology/block or topology/ring, slurmctld and slurmd read topology.conf from the \
        folder of slurm.conf. If it is missing they wait a minute for it and then stop.

        Copy the file into the design's folder, draw the fabric, or take the TopologyPlugin line out.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    if (subject.topologies().readsConf() && !subject.design().has(FileRole.TOPOLOGY_CONF)) {
      subject.cluster().settings().pair("TopologyPlugin").map(this::report).ifPresent(findings);
    }
  }

  private Finding report(Pair plugin) {
    return finding(
            plugin + " needs a topology.conf, and there is none",
            "slurmctld waits 60 seconds for the file, then stops with \"something wrong with"
                + " opening/reading topology.conf\".")
        .at(plugin.valueSpan());
  }
}
