package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.settings.Settings;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.edit.settings.SettingEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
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
        folder of slurm.conf. If it is missing they wait a minute for it and then stop. Toruses can be described in topology.yaml only.

        Copy the file into the design's folder, draw the fabric, or take the TopologyPlugin line out.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Settings settings = subject.cluster().settings();
    Topologies topologies = subject.topologies();
    if (topologies.readsConf()
        && !subject.design().has(FileRole.TOPOLOGY_CONF)
        && topologies.standard().kind().existsOn(subject.release())) {
      settings.pair("TopologyPlugin").map(this::report).ifPresent(findings);
    } else if (settings.plugin("TopologyPlugin").equals(TopologyKind.TORUS.plugin())
        && topologies.source() != FileRole.TOPOLOGY_YAML
        && TopologyKind.TORUS.existsOn(subject.release())) {
      findings.accept(
          finding(
                  "Toruses need a topology.yaml, and there is none",
                  "slurmctld stops with \"No torus3d configurations found\".")
              .at(settings.pair("TopologyPlugin").orElseThrow().valueSpan()));
    }
  }

  private Finding report(Pair plugin) {
    return finding(
            plugin + " needs a topology.conf, and there is none",
            "slurmctld waits 60 seconds for the file, then stops with \"something wrong with"
                + " opening/reading topology.conf\".")
        .at(plugin.valueSpan())
        .withFix(Fix.unsafe(SettingEdits.unset("TopologyPlugin").named("Do without a topology")));
  }
}
