package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.cluster.topology.Rings;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyKind;
import dev.slurmloom.cluster.topology.TopologyUnit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

final class EmptyRing implements Rule {
  @Override
  public Description description() {
    return new Description(
        "empty-ring",
        Severity.FATAL,
        "A ring with no list of nodes crashes slurmctld",
        """
        Such a ring loads, but slurmctld crashes at start when it looks for a node in it: for Topology= on any \
        node line, or for a function such as ringwith{} in a partition. Without those it is not reported.

        Delete the ring. A node line that names a ring at position 0 makes it.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (Rings topology : subject.topologies().ofKind(Rings.class)) {
      if (subject.topologies().inForce() && TopologyKind.RING.existsOn(subject.release())) {
        topology.units().stream()
            .filter(ring -> ring.declaration() != null && ring.listed() == null)
            .forEach(
                ring ->
                    search(subject, topology)
                        .ifPresent(cause -> findings.accept(report(topology, ring, cause))));
      }
    }
  }

  private Finding report(Topology topology, TopologyUnit ring, String cause) {
    return finding(
            "Ring " + ring.name() + " has no list of nodes",
            "Looking through it for "
                + Words.brief(cause)
                + ", slurmctld crashes as it starts, and logs nothing.")
        .at(ring.span().orElse(null))
        .onUnits(topology, List.of(ring.name()));
  }

  /** What makes Slurm look for a node in every ring, as written. */
  private static Optional<String> search(Subject subject, Topology topology) {
    Stream<String> placements =
        subject.nodes().groups().stream()
            .flatMap(group -> group.attributes().pair("Topology").stream())
            .filter(pair -> !pair.value().isEmpty())
            .map(Pair::toString);
    Stream<String> functions =
        subject.cluster().partitions().stream()
            .filter(_ -> topology.equals(subject.topologies().standard()))
            .flatMap(partition -> Stream.ofNullable(partition.listed()))
            .flatMap(listed -> listed.names().stream())
            .filter(
                name ->
                    HostlistFunction.parse(name).filter(HostlistFunction::takesNode).isPresent());
    return Stream.concat(placements, functions).findFirst();
  }
}
