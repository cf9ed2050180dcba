package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

final class NodeTwiceInOrder implements Rule {
  @Override
  public Description description() {
    return new Description(
        "node-in-two-positions",
        Severity.ERROR,
        "A ring or torus lists a node twice",
        """
        In a ring or torus a node's place in the list is its position. Slurm does not notice a repeat: the \
        node takes both positions, and jobs that would cover both cannot be placed properly. One of the two \
        is probably meant to be another node.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Topology topology : subject.topologies().all()) {
      if (topology.kind().isOrdered()) {
        topology.units().forEach(unit -> report(subject, topology, unit).ifPresent(findings));
      }
    }
  }

  private Optional<Finding> report(Subject subject, Topology topology, TopologyUnit unit) {
    List<Integer> positions = topology.order(unit.name());
    if (positions.size() <= unit.nodes().size()) {
      return Optional.empty();
    }
    Set<Integer> seen = new HashSet<>();
    List<String> twice =
        positions.stream().filter(node -> !seen.add(node)).map(subject.nodes()::name).toList();
    return Optional.of(
        finding(
                "%s %s has %s in more than one position"
                    .formatted(
                        TopologyWording.capitalised(topology.kind()),
                        unit.name(),
                        Words.hosts(twice)),
                "Slurm logs nothing, but jobs that would cover both positions cannot be placed"
                    + " properly.")
            .at(unit.span().orElse(null))
            .onUnits(topology, List.of(unit.name()))
            .onNodes(twice));
  }
}
