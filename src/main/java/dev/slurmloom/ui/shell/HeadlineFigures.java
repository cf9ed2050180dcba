package dev.slurmloom.ui.shell;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.analysis.ClusterNow;
import dev.slurmloom.analysis.islands.Fabric;
import dev.slurmloom.design.FileRole;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.FigureWarnings;
import dev.slurmloom.workspace.Snapshot;
import java.util.Optional;

/** What the headline says about a design, in words. */
final class HeadlineFigures {
  /**
   * @param tone a style class, or empty
   */
  record Figure(String value, String caption, String tone) {}

  private HeadlineFigures() {}

  static Figure largestJob(Snapshot snapshot, Fabric shown) {
    Analysis analysis = snapshot.analysis();
    String standard = analysis.standardFabric().topology().name();
    Optional<ClusterNow.Largest> left = analysis.now().map(ClusterNow::largestJob);
    if (left.isPresent() && standard.equals(shown.topology().name())) {
      return new Figure(
          "-N " + analysis.largestJob(),
          left.get().inService() + " in service, " + left.get().now() + " now",
          "");
    }
    return new Figure(
        "-N " + analysis.largestJob(),
        standard.equals(shown.topology().name())
            ? "largest job, of " + Words.count(analysis.nodeCount(), "node")
            : "largest job in " + Words.brief(standard),
        "");
  }

  static Figure islands(Snapshot snapshot, Fabric fabric) {
    int islands = fabric.islands().size();

    return switch (islands) {
      case 0 ->
          new Figure(
              "No islands",
              fabric.topology().units().isEmpty()
                  ? "there is no topology"
                  : "no switch has nodes yet",
              "");
      case 1 -> new Figure("1 island", "one connected fabric", "");
      default ->
          new Figure(
              Words.count(islands, "island"),
              FigureWarnings.onSpanning(snapshot.analysis(), fabric.topology()),
              "");
    };
  }

  static Figure leftOut(Snapshot snapshot, Fabric fabric) {
    int count = fabric.unplaced().size();
    String file = snapshot.design().has(FileRole.TOPOLOGY_YAML) ? "this topology" : "topology.conf";
    boolean reported =
        snapshot.report().findings().stream()
            .filter(finding -> finding.rule().equals("unplaced-nodes"))
            .map(finding -> finding.target().topology())
            .anyMatch(topology -> topology.isEmpty() || topology.equals(fabric.topology().name()));
    return new Figure(
        Words.count(count, "node"), "not in " + file, count > 0 && reported ? "danger" : "");
  }

  static Figure problems(Snapshot snapshot) {
    Report report = snapshot.report();
    return new Figure(
        report.tally(" · "),
        report.loads() && !report.filesNotRead().isEmpty()
            ? Words.count(report.filesNotRead().size(), "file") + " not read"
            : "Slurm "
                + snapshot.release()
                + (!report.loads()
                    ? " would not start"
                    : report.lacksPluginFile() ? " may not start" : " would start"),
        !report.loads() ? "danger" : report.has(Severity.WARNING) ? "" : "success");
  }
}
