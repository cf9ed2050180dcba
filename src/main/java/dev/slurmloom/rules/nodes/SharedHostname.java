package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.NameList;
import dev.slurmloom.cluster.NodeGroup;
import dev.slurmloom.cluster.Words;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        Lines that set Port are taken to be deliberate.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<String, String> firstOn = new HashMap<>();
    for (NodeGroup group : subject.nodes().groups()) {
      NameList hostnames = group.hostnames();
      List<String> names = group.names().names();
      if (hostnames == null
          || hostnames.error() != null
          || !AddressCount.pairsUp(hostnames.names().size(), names.size())
          || group.attributes().pair("Port").isPresent()) {
        continue;
      }
      List<String> sharing = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        String first = firstOn.putIfAbsent(group.hostname(i), names.get(i));
        if (first != null && !first.equals(names.get(i))) {
          sharing.addAll(List.of(first, names.get(i)));
        }
      }
      if (!sharing.isEmpty()) {
        findings.accept(
            finding(
                    Words.hosts(sharing) + " share a hostname and a port",
                    "Only one of them can run a slurmd there. Unless built for several, Slurm logs"
                        + " \"Duplicated NodeHostName\".")
                .at(hostnames.pair().valueSpan())
                .onNodes(sharing));
      }
    }
  }
}
