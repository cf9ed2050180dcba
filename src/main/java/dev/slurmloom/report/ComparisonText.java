package dev.slurmloom.report;

import dev.slurmloom.change.JobRisk;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.DesignComparison;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a change means, for people. */
public final class ComparisonText {
  private ComparisonText() {}

  public static String of(ClusterSetComparison all, Terminal terminal) {
    return paragraphs(
        Terminal.lines("", all.membership()),
        all.joining().entrySet().stream()
            .map(
                member ->
                    findings(
                        "New findings in " + member.getKey() + ":",
                        member.getValue().report().findings(),
                        terminal))
            .collect(Collectors.joining()),
        of(all.members(), terminal));
  }

  /** Takes comparisons by member's folder. */
  public static String of(Map<String, DesignComparison> comparisons, Terminal terminal) {
    return comparisons.entrySet().stream()
        .map(
            each ->
                (each.getKey().isEmpty() ? "" : terminal.bold(each.getKey() + ":") + "\n")
                    + of(each.getValue(), terminal))
        .collect(Collectors.joining("\n"));
  }

  public static String of(DesignComparison comparison, Terminal terminal) {
    return paragraphs(
        Terminal.lines("", comparison.changes()),
        findings("New findings:", comparison.findings().brought(), terminal),
        findings("Cured findings:", comparison.findings().cured(), terminal),
        risks(comparison.plan().risks(), terminal),
        terminal.bold(comparison.summary()) + "\n" + numbered(comparison.steps()));
  }

  static String numbered(List<String> steps) {
    return IntStream.range(0, steps.size())
        .mapToObj(at -> "  " + (at + 1) + ". " + Terminal.plain(steps.get(at)) + "\n")
        .collect(Collectors.joining());
  }

  /** Each with its safe way, in one line. */
  static List<String> risks(DesignComparison comparison) {
    return comparison.plan().risks().stream()
        .map(risk -> risk.summary() + " The safe way: " + risk.safeWay())
        .toList();
  }

  static List<String> lines(List<Finding> findings) {
    return findings.stream().map(ComparisonText::line).toList();
  }

  private static String line(Finding finding) {
    return (finding.span() == null ? "" : finding.span() + ": ")
        + finding.severity().word()
        + ": "
        + finding.message()
        + " ["
        + finding.rule()
        + "]";
  }

  private static String findings(String title, List<Finding> findings, Terminal terminal) {
    return findings.isEmpty()
        ? ""
        : terminal.bold(title) + "\n" + Terminal.lines("  ", lines(findings));
  }

  private static String risks(List<JobRisk> risks, Terminal terminal) {
    return risks.isEmpty()
        ? ""
        : risks.stream()
            .map(
                risk ->
                    "  "
                        + terminal.red(risk.summary())
                        + "\n    The safe way: "
                        + Terminal.plain(risk.safeWay())
                        + "\n")
            .collect(Collectors.joining("", terminal.bold("Jobs at risk:") + "\n", ""));
  }

  private static String paragraphs(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
  }
}
