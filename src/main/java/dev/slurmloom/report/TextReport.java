package dev.slurmloom.report;

import dev.slurmloom.rules.Report;
import dev.slurmloom.text.Span;
import dev.slurmloom.workspace.OlderReleaseFailures;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code check} prints for people. */
public final class TextReport {
  private final Terminal terminal;
  private final boolean withTree;

  public TextReport(Terminal terminal, boolean withTree) {
    this.terminal = terminal;
    this.withTree = withTree;
  }

  public String of(List<CheckedCluster> clusters) {
    return clusters.stream().map(this::cluster).collect(Collectors.joining("\n"))
        + terminal.faint(
            "The hosts were not looked at: users, paths and installed plugins are not checked.")
        + "\n";
  }

  /**
   * What would be fatal on older releases, while the release is only assumed; empty if nothing
   * would.
   */
  public static String olderReleases(CheckedCluster cluster) {
    if (cluster.onOlderReleases().isEmpty()) {
      return "";
    }
    StringBuilder out =
        new StringBuilder(
            "Slurm "
                + cluster.snapshot().release()
                + " is assumed (state yours with --slurm). On older releases these would be"
                + " fatal:\n");
    for (OlderReleaseFailures.Fatal fatal : cluster.onOlderReleases()) {
      Span span = fatal.finding().span();
      String place = span == null ? "" : cluster.location(span) + ":" + span.line() + ": ";
      out.append(
          Terminal.plain(
              "  "
                  + fatal.range()
                  + ": "
                  + place
                  + fatal.finding().message()
                  + " ["
                  + fatal.finding().rule()
                  + "]\n"));
    }
    return out.toString();
  }

  private String cluster(CheckedCluster cluster) {
    Snapshot snapshot = cluster.snapshot();
    List<String> parts = new ArrayList<>(List.of(SummaryText.of(snapshot, terminal)));
    if (withTree) {
      snapshot
          .analysis()
          .fabrics()
          .forEach(fabric -> parts.add(TreeText.of(fabric, snapshot.cluster().nodes(), terminal)));
    }
    cluster.findings().forEach(finding -> parts.add(FindingText.of(finding, cluster, terminal)));
    parts.add(olderReleases(cluster));
    parts.add(verdict(snapshot));
    parts.removeIf(String::isEmpty);
    return String.join("\n", parts);
  }

  private String verdict(Snapshot snapshot) {
    Report report = snapshot.report();
    String accepted =
        report.accepted().isEmpty() ? "" : " (" + report.accepted().size() + " accepted)";
    String subject = "slurmctld " + snapshot.release();
    String outcome;
    if (!report.loads()) {
      outcome = subject + " would not start.";
    } else if (report.lacksPluginFile()) {
      outcome = subject + " may not start, unless the hosts have the file that is missing here.";
    } else {
      outcome =
          subject
              + (snapshot.cluster().hasSlurmConf()
                  ? " would start."
                  : " would read this topology; without slurm.conf, its nodes are those that it"
                      + " names.");
    }
    Optional<String> carried = snapshot.report().notReadSentence();
    String scope = carried.isPresent() ? " in the files that were read" : "";
    return terminal.bold(report.tally(", ") + scope + accepted + ".")
        + " "
        + outcome
        + "\n"
        + carried.map(sentence -> Terminal.wrapped(sentence, "")).orElse("");
  }
}
