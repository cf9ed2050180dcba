package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

final class RingTooLarge implements Rule {
  @Override
  public Description description() {
    return new Description(
        "ring-too-large",
        Severity.FATAL,
        "A ring has more than 16 nodes",
        "Slurm stops at any name that follows a ring's 16th defined node. Split the ring.");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Rings topology : subject.topologies().ofKind(Rings.class)) {
      if (subject.release().has(Behaviour.RINGS)) {
        for (TopologyUnit ring : topology.units()) {
          NodeList listed = ring.listed();
          if (listed != null && overflows(subject.nodes(), listed.names())) {
            findings.accept(
                finding(
                        "Ring %s lists %s, and Slurm allows 16"
                            .formatted(ring.name(), Words.count(listed.names().size(), "node")),
                        TopologyWording.stops(
                            subject, "Ring (" + ring.name() + ") is bigger than 16"))
                    .withSeverity(subject.fatalIfInForce())
                    .at(listed.pair().valueSpan())
                    .onUnits(topology, List.of(ring.name())));
          }
        }
      }
    }
  }

  private static boolean overflows(NodeTable nodes, List<String> names) {
    return names.size() > Rings.MAX_SIZE
        && names.subList(0, names.size() - 1).stream()
                .filter(name -> nodes.indexOfHost(name) >= 0)
                .count()
            >= Rings.MAX_SIZE;
  }
}
