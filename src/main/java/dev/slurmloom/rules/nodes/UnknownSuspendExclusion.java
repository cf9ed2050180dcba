package dev.slurmloom.rules.nodes;

import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.hostlist.HostlistException;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A partition or node that is to be kept from power saving, and does not exist. */
final class UnknownSuspendExclusion implements Rule {
  private static final int MOST_NAMED = 5;

  @Override
  public Description description() {
    return new Description(
        "unknown-suspend-exclusion",
        Severity.WARNING,
        "Power saving is to spare a node or partition that does not exist",
        """
        Slurm passes over a name in SuspendExcNodes or SuspendExcParts that it does not know, so the nodes that were meant are powered down like any other. Correct the name.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Cluster cluster = subject.cluster();
    if (!cluster.nodesAreKnown()) {
      return;
    }
    cluster
        .settings()
        .pair("SuspendExcParts")
        .flatMap(
            pair ->
                report(
                    pair,
                    Arrays.stream(pair.value().split(","))
                        .filter(name -> cluster.partition(name).isEmpty())))
        .ifPresent(findings);
    cluster
        .settings()
        .pair("SuspendExcNodes")
        .filter(_ -> !cluster.expectsDynamicNodes())
        .flatMap(
            pair -> report(pair, nodesIn(pair).stream().filter(name -> !isDefined(name, cluster))))
        .ifPresent(findings);
  }

  /** A count after a colon says how many of the nodes to spare. */
  private static List<String> nodesIn(Pair pair) {
    try {
      return Hostlist.expand(pair.value().replaceAll(":\\d*", ""));
    } catch (HostlistException _) {
      return List.of(Words.brief(pair.value()));
    }
  }

  private static boolean isDefined(String name, Cluster cluster) {
    return name.equalsIgnoreCase("ALL")
        || name.contains("{")
        || cluster.nodes().indexOfHost(name) >= 0
        || cluster.namedSets().stream().anyMatch(set -> set.name().equals(name));
  }

  private Optional<Finding> report(Pair pair, Stream<String> unknown) {
    return Optional.of(unknown.filter(name -> !name.isEmpty()).toList())
        .filter(names -> !names.isEmpty())
        .map(
            names ->
                finding(
                        pair.key()
                            + " names "
                            + Words.firstFew(names, MOST_NAMED, Words::brief)
                            + ", which slurm.conf does not define",
                        "Slurm ignores the name, so whatever was meant is not spared.")
                    .at(pair.valueSpan()));
  }
}
