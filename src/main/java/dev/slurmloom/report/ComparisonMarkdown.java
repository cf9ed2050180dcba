package dev.slurmloom.report;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.compare.ClusterSetComparison;
import dev.slurmloom.workspace.compare.DesignComparison;
import java.util.List;

/** {@code diff --format markdown}, for a pull request. */
public final class ComparisonMarkdown {
  private ComparisonMarkdown() {}

  public static String of(ClusterSetComparison all) {
    StringBuilder out = new StringBuilder(Markdown.list("Federation", "-", all.membership()));
    all.joining()
        .forEach(
            (member, snapshot) ->
                out.append(heading(member))
                    .append(findings("New findings", snapshot.report().findings())));
    all.members().forEach((member, one) -> out.append(heading(member)).append(of(one)));
    return out.toString().stripTrailing() + "\n";
  }

  private static String of(DesignComparison comparison) {
    return Markdown.text(comparison.summary())
        + "\n\n"
        + Markdown.list("Jobs at risk", "-", ComparisonText.risks(comparison))
        + findings("New findings", comparison.findings().brought())
        + findings("Cured findings", comparison.findings().cured())
        + Markdown.list("Changes", "-", comparison.changes())
        + Markdown.list("Steps", "1.", comparison.steps());
  }

  private static String heading(String member) {
    return member.isEmpty() ? "" : "### " + Markdown.text(member) + "\n\n";
  }

  private static String findings(String title, List<Finding> findings) {
    return Markdown.list(title, "-", ComparisonText.lines(findings));
  }
}
