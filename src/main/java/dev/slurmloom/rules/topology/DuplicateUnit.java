package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.Topology;
import dev.slurmloom.cluster.Unit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.List;
import java.util.function.Consumer;

final class DuplicateUnit implements Rule {
  @Override
  public Description description() {
    return new Description(
        "defined-twice-in-topology",
        Severity.FATAL,
        "A switch, block, ring or torus is defined twice",
        """
        Lines with the same name never merge. Put all the nodes or child switches on one line, or rename one \
        of the two.

        Where the second line only repeats the first, the safe fix removes it.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Topology topology : subject.topologies().all()) {
      topology
          .repeatedUnits()
          .forEach(repeat -> findings.accept(report(subject, topology, repeat)));
    }
  }

  private Finding report(Subject subject, Topology topology, Unit repeat) {
    Unit first = topology.unit(repeat.name()).orElseThrow();
    String kind = Phrases.capitalised(topology.kind());
    return finding(
            "%s %s is already defined at %s"
                .formatted(kind, repeat.name(), first.span().orElseThrow()),
            Phrases.stops(
                subject, "%s (%s) has already been defined".formatted(kind, repeat.name())))
        .withSeverity(subject.fatalIfInForce())
        .at(repeat.span().orElse(null))
        .onUnits(topology, List.of(repeat.name()));
  }
}
