package dev.slurmloom.rules.nodes;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.cluster.topology.HostlistFunction;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.release.Release;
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

final class FailedFunction implements Rule {
  @Override
  public Description description() {
    return new Description(
        "failed-hostlist-function",
        Severity.ERROR,
        "A host list function in a partition gives no nodes",
        """
        From 24.11 a partition's Nodes= takes feature{}, switch{}, switchwith{}, block{} and blockwith{}, and \
        from 26.05 the same for ring and torus. They are lower case, take one name, and consult the \
        cluster's default topology. When one fails, Slurm starts with a partition that lacks those nodes.

        A feature that no node has is a warning, and is not reported where MaxNodeCount leaves room for dynamic nodes.\
        """);
  }

  /** Whether the release takes a name for a function, be it a valid one or not. */
  static boolean isCall(Release release, String name) {
    return release.has(Behaviour.HOSTLIST_FUNCTIONS) && name.indexOf('{') >= 0;
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Set<String> reported = new HashSet<>();
    for (Partition partition : subject.cluster().partitions()) {
      NodeList listed = partition.listed();
      for (String name : listed == null ? List.<String>of() : listed.unknown()) {
        if (isCall(subject.release(), name)
            && subject.cluster().nodesAreKnown()
            && reported.add(name)) {
          report(subject, partition, name)
              .map(
                  finding ->
                      finding
                          .at(requireNonNull(listed).list().spanOf(name))
                          .onPartitions(List.of(partition.name())))
              .ifPresent(findings);
        }
      }
    }
  }

  private Optional<Finding> report(Subject subject, Partition partition, String name) {
    HostlistFunction call = HostlistFunction.parse(name).orElse(null);
    String lacks = "Partition " + partition.name() + " starts without those nodes";
    if (call == null || !subject.release().has(call.needs())) {
      return Optional.of(
          finding(
              Words.brief(name)
                  + (call == null
                      ? " is no host list function"
                      : " needs Slurm " + call.needs().since()),
              lacks + ", and Slurm logs \"Invalid hostlist_function specified\"."));
    }
    if (call.takesFeature()) {
      return Optional.of(
              finding(
                      "No node has the feature " + call.argument(),
                      lacks + ", and Slurm logs nothing.")
                  .withSeverity(Severity.WARNING))
          .filter(_ -> !subject.cluster().expectsDynamicNodes());
    }
    String cause =
        call.takesNode()
            ? "there is no node " + call.argument()
            : subject.topologies().inForce()
                ? "the default topology has no " + call.argument()
                : "no topology is switched on";
    return Optional.of(
        finding(
            name + " gives no nodes: " + cause,
            lacks + ", and Slurm logs \"specified in hostlist function\"."));
  }
}
