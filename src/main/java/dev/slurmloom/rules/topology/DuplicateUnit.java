package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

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

        Where the second line only repeats the first, the safe fix removes it. Otherwise the two can be merged.\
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

  private Finding report(Subject subject, Topology topology, TopologyUnit repeat) {
    TopologyUnit first = topology.unit(repeat.name()).orElseThrow();
    String kind = TopologyWording.capitalised(topology.kind());
    Finding finding =
        finding(
                "%s %s is already defined at %s"
                    .formatted(kind, repeat.name(), first.span().orElseThrow()),
                TopologyWording.stops(
                    subject, "%s (%s) has already been defined".formatted(kind, repeat.name())))
            .withSeverity(subject.fatalIfInForce())
            .at(repeat.span().orElse(null))
            .onUnits(topology, List.of(repeat.name()));
    return first.declaration() instanceof ConfLine kept
            && repeat.declaration() instanceof ConfLine again
        ? fix(kept, again).map(finding::withFix).orElse(finding)
        : finding;
  }

  private static Optional<Fix> fix(ConfLine kept, ConfLine again) {
    if (kept.span().equals(again.span())) {
      return Optional.empty();
    }
    if (kept.pairs().toString().equals(again.pairs().toString())) {
      return Optional.of(
          Fix.safe(ConfPatch.edit("Remove this line", (patch, _) -> patch.removeLine(again))));
    }
    return Stream.of("Nodes", "Switches")
        .flatMap(
            key ->
                kept
                    .pair(key)
                    .flatMap(list -> again.pair(key).map(more -> merge(list, more, again)))
                    .stream())
        .findFirst();
  }

  private static Fix merge(Pair list, Pair more, ConfLine again) {
    return Fix.unsafe(
        ConfPatch.edit(
            "Merge into the first line",
            (patch, _) ->
                patch.setValue(list, list.value() + "," + more.value()).removeLine(again)));
  }
}
