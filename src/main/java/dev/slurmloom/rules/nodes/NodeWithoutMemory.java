package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.nodes.NodeGroup;
import dev.slurmloom.cluster.nodes.NodeSet;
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

final class NodeWithoutMemory implements Rule {
  @Override
  public Description description() {
    return new Description(
        "node-without-memory",
        Severity.ERROR,
        "Nodes have RealMemory=0",
        """
        RealMemory=0 does not mean all memory, or the memory that slurmd finds: it means none. Such a node \
        shows as idle, and no job that asks for memory can use it. Write the figure that slurmd -C prints there.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Map<Pair, List<String>> byPair = new LinkedHashMap<>();
    for (NodeGroup group : subject.nodes().runs()) {
      NodeSet present =
          group.hardware().realMemory() == 0
              ? group.nodes().intersect(subject.nodes().present())
              : NodeSet.EMPTY;
      if (!present.isEmpty()) {
        byPair
            .computeIfAbsent(
                group.attributes().pair("RealMemory").orElseThrow(), _ -> new ArrayList<>())
            .addAll(subject.nodes().names(present));
      }
    }
    byPair.forEach(
        (pair, names) ->
            findings.accept(
                finding(
                        pair + " leaves " + Words.hosts(names) + " with no memory",
                        "A job that asks for any memory cannot run there. If it needs such a node,"
                            + " it is refused with \"Requested node configuration is not"
                            + " available\".")
                    .at(pair.valueSpan())
                    .onNodes(names)));
  }
}
