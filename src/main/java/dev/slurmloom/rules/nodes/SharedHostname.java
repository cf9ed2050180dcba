package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NameList;
import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.release.Behaviour;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

final class SharedHostname implements Rule {
  @Override
  public Description description() {
    return new Description(
        "shared-hostname",
        Severity.WARNING,
        "Several nodes have one hostname and one port",
        """
        One slurmd serves one node. Nodes can share a host only if Slurm was built for several slurmd and \
        each has its own Port; a build without that logs "Duplicated NodeHostName" and cannot reach the later nodes. \
        Lines that set Port, and clusters with a front end, are taken to be deliberate.\
        """);
  }

  /** Whether a line gives several nodes one hostname, and no ports to tell them apart. */
  static boolean isSharedOn(NodeGroup group) {
    return isChecked(group)
        && group.names().names().size() > 1
        && group.hostname(0).equals(group.hostname(1));
  }

  private static boolean isChecked(NodeGroup group) {
    NameList hostnames = group.hostnames();
    return hostnames != null
        && hostnames.error() == null
        && AddressCount.pairsUp(hostnames.names().size(), group.names().names().size())
        && group.attributes().pair("Port").isEmpty();
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    boolean frontEnd = !subject.cluster().conf().records("FrontendName").isEmpty();
    if (frontEnd || subject.nodes().runs().stream().noneMatch(SharedHostname::isChecked)) {
      return;
    }
    Map<String, String> firstOn = new HashMap<>();
    Set<String> sharing = new LinkedHashSet<>();
    NodeGroup culprit = null;
    for (NodeGroup group : subject.nodes().groups()) {
      List<String> names = isChecked(group) ? group.names().names() : List.of();
      for (int i = 0; i < names.size(); i++) {
        String first = firstOn.putIfAbsent(group.hostname(i), names.get(i));
        if (first != null && !first.equals(names.get(i))) {
          sharing.addAll(List.of(first, names.get(i)));
          culprit = culprit == null ? group : culprit;
        }
      }
    }
    if (culprit != null) {
      findings.accept(report(subject, culprit, sharing));
    }
  }

  private Finding report(Subject subject, NodeGroup culprit, Set<String> sharing) {
    boolean stops =
        isSharedOn(culprit) && !subject.release().has(Behaviour.ONE_ADDRESS_FOR_SEVERAL_NODES);
    return finding(
            Words.hosts(sharing) + " share a hostname and a port",
            "Only one node on each host can run a slurmd. Unless Slurm was built for several, "
                + (stops
                    ? "slurmctld stops with \"At least as many NodeHostname are required as"
                        + " NodeName\"."
                    : "it logs \"Duplicated NodeHostName\"."))
        .at(culprit.line().pair("NodeHostname").map(Pair::valueSpan).orElse(null))
        .onNodes(sharing);
  }
}
