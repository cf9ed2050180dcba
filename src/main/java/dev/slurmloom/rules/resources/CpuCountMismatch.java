package dev.slurmloom.rules.resources;

import dev.slurmloom.cluster.nodes.Hardware;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
import dev.slurmloom.edit.nodes.NodeEdits;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

final class CpuCountMismatch implements Rule {
  private record Mismatch(long written, int sockets, int cores, int threads, int cpus) {}

  @Override
  public Description description() {
    return new Description(
        "cpu-count-mismatch",
        Severity.WARNING,
        "CPUs matches no count of sockets, cores or threads",
        """
        CPUs must equal a node's sockets, its cores or its threads, with values from DEFAULT lines counted in. \
        Otherwise Slurm replaces it with the number of threads: CPUs=16 Sockets=2 gives a node of 2 CPUs.
        The fixes change CoresPerSocket to suit CPUs, or CPUs to suit the rest. slurmd -C on a node says which is right.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<Mismatch, List<NodeGroup>> alike = new LinkedHashMap<>();
    for (NodeGroup group : subject.nodes().runs()) {
      Hardware hardware = group.hardware();
      long written =
          written(group).map(pair -> NumberNotation.integer(pair.value()).orElse(0)).orElse(0L);
      if (written > 0
          && written <= Character.MAX_VALUE
          && written != hardware.cpus()
          && !group.nodes().isEmpty()) {
        alike
            .computeIfAbsent(
                new Mismatch(
                    written,
                    hardware.sockets(),
                    hardware.coresPerSocket(),
                    hardware.threadsPerCore(),
                    hardware.cpus()),
                _ -> new ArrayList<>())
            .add(group);
      }
    }
    alike.forEach((mismatch, groups) -> findings.accept(report(subject, mismatch, groups)));
  }

  private static Optional<Pair> written(NodeGroup group) {
    return group.attributes().pair("CPUs", "Procs");
  }

  private Finding report(Subject subject, Mismatch node, List<NodeGroup> groups) {
    List<String> names =
        subject.nodes().names(NodeSet.unionOf(groups.stream().map(NodeGroup::nodes).toList()));
    Pair pair = written(groups.getFirst()).orElseThrow();
    Finding finding =
        finding(
                pair
                    + " does not match "
                    + Words.count(node.sockets, "socket")
                    + " × "
                    + Words.count(node.cores, "core")
                    + " × "
                    + Words.count(node.threads, "thread")
                    + " on "
                    + Words.hosts(names),
                "Slurm logs \"match no Sockets\" and schedules "
                    + Words.count(node.cpus, "CPU")
                    + " on each.")
            .at(pair.span())
            .onNodes(names);
    long perCore = (long) node.sockets * node.threads;
    Optional<Fix> cores =
        node.written % perCore == 0
            ? Optional.of(set(names, "CoresPerSocket", node.written / perCore))
            : Optional.empty();
    Fix cpus = set(names, pair.key(), node.cpus);
    // A count of cores that the admin wrote is likelier right than one that Slurm assumed.
    if (groups.getFirst().attributes().pair("CoresPerSocket").isPresent()) {
      return cores.map(finding.withFix(cpus)::withFix).orElse(finding.withFix(cpus));
    }
    return cores.map(finding::withFix).orElse(finding).withFix(cpus);
  }

  private static Fix set(List<String> nodes, String key, long value) {
    return Fix.unsafe(
        NodeEdits.set(nodes, Map.of(key, Long.toString(value))).named("Set " + key + "=" + value));
  }
}
