package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.edit.topology.TopologyEdits;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.Objects;
import java.util.function.Consumer;

final class WrongTopologyKind implements Rule {
  @Override
  public Description description() {
    return new Description(
        "wrong-topology-kind",
        Severity.FATAL,
        "topology.conf has lines for another plugin",
        """
        Each plugin knows only its own lines: SwitchName for topology/tree, BlockName and BlockSizes for \
        topology/block, RingName for topology/ring. To use several kinds side by side, convert to \
        topology.yaml, which needs 25.05.

        Where the whole file is of the other kind, the fix changes TopologyPlugin.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    if (!topologies.readsConf()) {
      return;
    }
    TopologyKind read =
        Objects.requireNonNullElse(topologies.plugin(), topologies.standard().kind());
    for (TopologyKind kind : TopologyKind.inConf()) {
      // A key that the release lacks altogether is reported as such.
      if (kind != read && kind.existsOn(subject.release())) {
        topologies.conf().lines().stream()
            .filter(line -> belongsTo(kind, line))
            .findFirst()
            .map(line -> report(topologies.standard(), read, kind, line.head()))
            .ifPresent(findings);
      }
    }
  }

  private static boolean belongsTo(TopologyKind kind, ConfLine line) {
    return line.startsWith(kind.recordKey())
        || (kind == TopologyKind.BLOCK
            && (line.startsWith("BlockSizes") || line.startsWith("BlockLevels")));
  }

  private Finding report(Topology topology, TopologyKind read, TopologyKind kind, Pair head) {
    Finding finding =
        finding(
                "%s is for topology/%s, but the file is read by topology/%s"
                    .formatted(head.key(), kind.plugin(), read.plugin()),
                "slurmctld stops with \"Parsing error at unrecognized key: " + head.key() + "\".")
            .at(head.keySpan());
    return topology.kind() == kind
        ? finding.withFix(
            Fix.unsafe(
                TopologyEdits.enable(topology.name()).named("Use topology/" + kind.plugin())))
        : finding;
  }
}
