package dev.slurmloom.ui.problems;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Span;
import dev.slurmloom.ui.state.Selection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the Problems pane.
 *
 * @param reason why the user accepted the finding; null while it stands
 */
record Problem(Finding finding, @Nullable String reason) {
  static List<Problem> of(Report report, boolean withAccepted) {
    return Stream.concat(
            report.findings().stream().map(finding -> new Problem(finding, null)),
            report.accepted().stream()
                .filter(_ -> withAccepted)
                .map(accepted -> new Problem(accepted.finding(), accepted.reason())))
        .toList();
  }

  boolean isAccepted() {
    return reason != null;
  }

  boolean canBeAccepted() {
    return !isAccepted() && finding.severity() != Severity.FATAL;
  }

  /**
   * Whether it asks for a name that only the user knows, and that the inspector has a field for.
   */
  boolean needsTyping() {
    return finding.rule().equals("missing-setting");
  }

  List<Fix> fixes() {
    return isAccepted() ? List.of() : finding.fixes();
  }

  /** Whether this is the same problem in another state of the design. */
  boolean continues(Problem earlier) {
    return isAccepted() == earlier.isAccepted()
        && finding.rule().equals(earlier.finding.rule())
        && finding.message().equals(earlier.finding.message());
  }

  boolean concerns(Selection selection) {
    FindingTarget target = finding.target();
    return overlap(target.units(), selection.units())
        || overlap(target.units(), selection.islands())
        || overlap(target.partitions(), selection.partitions())
        || overlap(target.nodes(), selection.nodes());
  }

  /** One line in the manner of a compiler. */
  String sentence() {
    Span span = finding.span();
    return (span == null ? "" : span + ": ")
        + (isAccepted() ? "accepted " : "")
        + finding.severity().word()
        + ": "
        + finding.message()
        + ". "
        + finding.consequence();
  }

  private static boolean overlap(List<String> names, Set<String> selected) {
    return !selected.isEmpty() && names.stream().anyMatch(selected::contains);
  }
}
