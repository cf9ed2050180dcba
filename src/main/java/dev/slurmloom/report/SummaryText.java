package dev.slurmloom.report;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.fit.JobSizes;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.analysis.islands.Island;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.cluster.partitions.Partition;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.FigureWarnings;
import dev.slurmloom.workspace.Snapshot;
import java.util.Optional;

/** A cluster's headline figures, islands and partitions. */
final class SummaryText {
  private static final String INDENT = "  ";

  private SummaryText() {}

  static String of(Snapshot snapshot, Terminal terminal) {
    Cluster cluster = snapshot.cluster();
    Analysis analysis = snapshot.analysis();
    String name = cluster.name().isEmpty() ? "" : cluster.name() + ": ";
    StringBuilder out =
        new StringBuilder(
                terminal.bold(
                    name
                        + Words.count(analysis.nodeCount(), "node")
                        + ", largest job -N "
                        + analysis.largestJob()))
            .append(", on Slurm ")
            .append(snapshot.release())
            .append(snapshot.releaseAssumed() ? " (assumed)" : "")
            .append('\n');
    FigureWarnings.onTopology(analysis)
        .ifPresent(caveat -> out.append(Terminal.wrapped(caveat, "")));
    FigureWarnings.onDynamicNodes(cluster)
        .ifPresent(caveat -> out.append(Terminal.wrapped(caveat, "")));
    if (analysis.jobSizes().hasGaps()) {
      out.append(
          Terminal.wrapped(
              "Job sizes that fit: " + Words.brief(analysis.jobSizes().toString()), ""));
    }
    analysis.fabrics().forEach(fabric -> out.append(islands(fabric, cluster, terminal)));
    out.append(partitions(analysis, terminal));
    analysis.now().ifPresent(now -> out.append(StateReport.text(now, cluster.nodes(), terminal)));
    return out.toString();
  }

  private static String islands(Fabric fabric, Cluster cluster, Terminal terminal) {
    TextColumns table = new TextColumns();
    for (Island island : fabric.islands()) {
      table.add(
          island.name() + (island.kind().isEmpty() ? "" : " (" + island.kind() + ")"),
          Words.count(island.nodes().size(), "node"),
          "-N " + island.largestJob());
    }
    boolean several = cluster.topologies().all().size() > 1;
    String leftOut =
        fabric.unplaced().isEmpty() || several
            ? ""
            : INDENT
                + terminal.red("Left out: " + Words.brief(cluster.nodes().fold(fabric.unplaced())))
                + "\n";
    if (fabric.islands().isEmpty() && leftOut.isEmpty()) {
      return "";
    }
    String heading =
        Words.count(fabric.islands().size(), "island")
            + (several ? " in topology " + fabric.topology().name() : "");
    return "\n" + terminal.bold(heading) + "\n" + table.text(INDENT) + leftOut;
  }

  private static String partitions(Analysis analysis, Terminal terminal) {
    Cluster cluster = analysis.cluster();
    Optional<String> standard = cluster.defaultPartition().map(Partition::name);
    TextColumns table = new TextColumns();
    for (Partition partition : cluster.partitions()) {
      JobSizes sizes = analysis.jobSizes(partition);
      table.add(
          partition.name() + (standard.equals(Optional.of(partition.name())) ? " (default)" : ""),
          Words.count(analysis.nodeCount(partition), "node"),
          "-N " + (sizes.hasGaps() ? Words.brief(sizes.toString()) : sizes.largest()),
          analysis
              .now()
              .map(now -> "in service -N " + now.largestJob(partition).inService())
              .orElse(""),
          analysis.now().map(now -> "now -N " + now.largestJob(partition).now()).orElse(""));
    }
    return cluster.partitions().isEmpty()
        ? ""
        : "\n"
            + terminal.bold(Words.count(cluster.partitions().size(), "partition"))
            + "\n"
            + table.text(INDENT);
  }
}
