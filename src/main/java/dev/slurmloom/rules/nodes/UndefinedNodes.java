package dev.slurmloom.rules.nodes;

import static java.util.Objects.requireNonNull;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.nodes.NodeList;
import dev.slurmloom.cluster.partitions.NamedNodeSet;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.edit.splice.HostlistEditor;
import dev.slurmloom.release.Behaviour;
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
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class UndefinedNodes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "undefined-nodes",
        Severity.FATAL,
        "A partition or node set names nodes that are not defined",
        """
        A partition takes node names, not hostnames, in the same letter case and with the same zero padding. \
        ALL works only as the whole value. A node set can name a later set but not an earlier one, takes no \
        host list functions, and takes ALL from 23.02. Functions such as feature{gpu} need 24.11.

        In a node set that no partition uses this is only a warning. The fix takes the names off the list; \
        they may be slips for real nodes, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (!cluster.nodesAreKnown()) {
      return;
    }
    Map<List<String>, List<Partition>> byNames = new LinkedHashMap<>();
    for (Partition partition : cluster.partitions()) {
      List<String> unknown =
          unknown(partition.listed()).stream()
              .filter(name -> !FailedFunction.isCall(subject.release(), name))
              .toList();
      if (!unknown.isEmpty()) {
        byNames.computeIfAbsent(unknown, _ -> new ArrayList<>()).add(partition);
      }
    }
    byNames.forEach(
        (unknown, partitions) -> findings.accept(inPartitions(subject, partitions, unknown)));
    for (NamedNodeSet set : cluster.namedSets()) {
      if (!unknown(set.listed()).isEmpty()) {
        findings.accept(inSet(subject, set, requireNonNull(set.listed())));
      }
    }
  }

  private static List<String> unknown(@Nullable NodeList listed) {
    return listed == null || !listed.list().isWhole() ? List.of() : listed.unknown();
  }

  private Finding inPartitions(Subject subject, List<Partition> partitions, List<String> unknown) {
    Partition first = partitions.getFirst();
    String who =
        "Partition "
            + first.name()
            + (partitions.size() > 1
                ? ", like " + Words.count(partitions.size() - 1, "other") + ","
                : "");
    return report(
            subject,
            who,
            partitions.stream().map(partition -> requireNonNull(partition.listed())).toList(),
            unknown,
            "slurmctld stops with \"Invalid node names in partition " + first.name() + "\".")
        .onPartitions(partitions.stream().map(Partition::name).toList());
  }

  private Finding inSet(Subject subject, NamedNodeSet set, NodeList listed) {
    boolean used = NodeSetUse.isUsed(subject.cluster(), set);
    return report(
            subject,
            "Node set " + set.name(),
            List.of(listed),
            listed.unknown(),
            (used ? "" : "Once a partition uses the set, ")
                + "slurmctld stops with \"Invalid node names in partition\".")
        .withSeverity(used ? Severity.FATAL : Severity.WARNING);
  }

  private Finding report(
      Subject subject, String who, List<NodeList> lists, List<String> unknown, String consequence) {
    Map<String, String> twins = subject.nodes().paddedTwins(unknown, subject.nodes().all());
    List<Pair> pairs = lists.stream().map(NodeList::pair).toList();
    String padding =
        twins.isEmpty() ? "" : "; " + Words.hosts(twins.values()) + " differs only in zero padding";
    Finding finding =
        finding(
                who
                    + " names "
                    + Words.hosts(unknown)
                    + ", which no NodeName line defines"
                    + padding,
                consequence + hint(subject, unknown.getFirst()))
            .at(lists.getFirst().list().spanOf(unknown.getFirst()))
            .onNodes(unknown);
    if (!twins.isEmpty()) {
      finding =
          finding.withFix(
              Fix.unsafe(
                  HostlistFixes.rewrite(
                      "Pad as on the node lines",
                      pairs,
                      list -> HostlistEditor.rename(list, twins))));
    }
    return finding.withFix(
        Fix.unsafe(
            HostlistFixes.rewrite(
                "Remove from the list", pairs, list -> HostlistEditor.remove(list, unknown))));
  }

  private static String hint(Subject subject, String name) {
    int host = subject.nodes().indexOfHost(name);
    if (host >= 0) {
      return " "
          + name
          + " is the hostname of "
          + subject.nodes().name(host)
          + ", and only node names count here.";
    }
    if (name.equalsIgnoreCase("ALL")) {
      return " ALL works only as the whole value, and in a node set from "
          + Behaviour.ALL_IN_NODE_SET.since()
          + ".";
    }
    if (name.contains("{")) {
      return " Host list functions work only on a partition's own line, from "
          + Behaviour.HOSTLIST_FUNCTIONS.since()
          + ".";
    }
    return subject.cluster().namedSets().stream().anyMatch(set -> set.name().equals(name))
        ? " A node set can name only sets defined after it."
        : "";
  }
}
