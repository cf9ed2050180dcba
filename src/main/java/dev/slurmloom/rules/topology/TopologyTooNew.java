package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Flat;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.YamlNode;
import dev.slurmloom.text.Span;
import java.util.function.Consumer;

final class TopologyTooNew implements Rule {
  @Override
  public Description description() {
    return new Description(
        "topology-too-new",
        Severity.FATAL,
        "This release does not have that kind of topology",
        """
        Blocks came with 23.11; rings, toruses and options for a flat topology with 26.05. An older \
        slurmctld stops on them.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    // A TopologyPlugin that the release lacks is reported as a plugin.
    if (!subject.topologies().inForce()
        || (subject.topologies().readsConf() && subject.cluster().hasSlurmConf())) {
      return;
    }
    for (Topology topology : subject.topologies().all()) {
      TopologyKind kind = topology.kind();
      Span where =
          topology
              .entry()
              .flatMap(entry -> entry.entry(kind.plugin()))
              .map(entry -> entry.key().span())
              .or(() -> topology.units().stream().flatMap(unit -> unit.span().stream()).findFirst())
              .orElse(null);
      if (!kind.existsOn(subject.release())) {
        findings.accept(
            report(subject, "A " + kind.plugin() + " topology", kind.since().orElseThrow())
                .at(where));
      } else if (hasFlatOptions(topology) && !subject.release().has(Behaviour.FLAT_OPTIONS)) {
        findings.accept(
            report(subject, "A flat topology with options", Behaviour.FLAT_OPTIONS.since())
                .at(where));
      }
    }
  }

  private static boolean hasFlatOptions(Topology topology) {
    return topology instanceof Flat
        && topology
            .entry()
            .flatMap(entry -> entry.get("flat"))
            .filter(YamlNode.Mapping.class::isInstance)
            .isPresent();
  }

  private Finding report(Subject subject, String what, Release since) {
    return finding(
        what + " needs Slurm " + since,
        TopologyWording.stops(subject, "Failed to initialize topology plugin"));
  }
}
