package dev.slurmloom.rules.topology;

import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.Topologies;
import dev.slurmloom.cluster.topology.Topology;
import dev.slurmloom.cluster.topology.TopologyFlaw;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

final class UnknownTopology implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-topology",
        Severity.FATAL,
        "A partition or node line names a topology that does not exist",
        """
        Topology= takes the name of an entry of topology.yaml, in the same letter case. Without that file the \
        only topology is called default. On a node line the name comes first, as in Topology=default:leaf1.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Topologies topologies = subject.topologies();
    if (!subject.release().has(Behaviour.TOPOLOGY_ON_NODE_LINE)
        || topologies.flaws().stream()
            .anyMatch(flaw -> flaw.kind() == TopologyFlaw.Kind.YAML_SCHEMA)) {
      return;
    }
    Map<Pair, List<String>> users = new LinkedHashMap<>();
    for (Partition partition : subject.cluster().partitions()) {
      partition
          .attributes()
          .pair("Topology")
          .filter(pair -> topologies.named(pair.value()).isEmpty())
          .ifPresent(
              pair -> users.computeIfAbsent(pair, _ -> new ArrayList<>()).add(partition.name()));
    }
    users.forEach(
        (pair, partitions) ->
            findings.accept(
                report(topologies, pair.value(), "partition")
                    .at(pair.valueSpan())
                    .onPartitions(partitions)));
    topologies.flaws().stream()
        .filter(flaw -> flaw.kind() == TopologyFlaw.Kind.NODE_TOPOLOGY_NAME)
        .collect(
            Collectors.toMap(
                TopologyFlaw::cause, TopologyFlaw::span, (first, _) -> first, LinkedHashMap::new))
        .forEach((name, span) -> findings.accept(report(topologies, name, "node").at(span)));
  }

  private Finding report(Topologies topologies, String name, String user) {
    List<String> names = topologies.all().stream().map(Topology::name).toList();
    return finding(
        "There is no topology named \"%s\", only %s"
            .formatted(Words.brief(name), TopologyWording.and(names)),
        "slurmctld stops with \"Invalid " + user + " topology\".");
  }
}
