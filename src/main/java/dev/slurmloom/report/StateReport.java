package dev.slurmloom.report;

import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.cluster.nodes.NodeTable;
import dev.slurmloom.cluster.state.NodeCondition;
import dev.slurmloom.cluster.state.NodeState;
import dev.slurmloom.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** The cluster now, as {@code check --state} prints it. */
final class StateReport {
  /** Scripts depend on these names: add to them, never change them. */
  record Entry(
      String source,
      String time,
      int nodesInService,
      int nodesIdle,
      boolean cutShort,
      String notListed,
      List<TroubleEntry> outOfService,
      List<String> notes) {}

  record TroubleEntry(String nodes, int nodeCount, String state, String reason) {}

  private StateReport() {}

  static Entry entry(ClusterNow now, NodeTable nodes) {
    return new Entry(
        now.listing().source(),
        time(now),
        now.inService().size(),
        now.idle().size(),
        !now.listing().cutShort().isEmpty(),
        nodes.fold(now.with(NodeCondition.NOT_LISTED)),
        now.troubles().entrySet().stream()
            .map(
                each ->
                    new TroubleEntry(
                        nodes.fold(each.getValue()),
                        each.getValue().size(),
                        each.getKey().gravest().word(),
                        each.getKey().reason()))
            .toList(),
        now.caveats());
  }

  static String time(ClusterNow now) {
    return now.listing().time().truncatedTo(ChronoUnit.SECONDS).toString();
  }

  static String text(ClusterNow now, NodeTable nodes, Terminal terminal) {
    StringBuilder out =
        new StringBuilder("\n")
            .append(
                terminal.bold(
                    "Now: %s, largest job -N %d in service and -N %d now"
                        .formatted(
                            now.tally(), now.largestJob().inService(), now.largestJob().now())))
            .append('\n')
            .append(
                Terminal.wrapped(
                    "From "
                        + now.listing().source()
                        + ", "
                        + Words.age(Duration.between(now.listing().time(), Instant.now()))
                        + ".",
                    "  "));
    now.troubles()
        .forEach(
            (state, members) -> {
              if (!state.equals(NodeState.UNLISTED)) {
                out.append("  ")
                    .append(terminal.red(Words.brief(nodes.fold(members))))
                    .append("  ")
                    .append(Terminal.plain(state.description()))
                    .append('\n');
              }
            });
    now.caveats().forEach(caveat -> out.append(Terminal.wrapped(caveat, "  ")));
    return out.toString();
  }
}
