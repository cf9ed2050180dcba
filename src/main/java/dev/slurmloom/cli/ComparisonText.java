package dev.slurmloom.cli;

import dev.slurmloom.change.JobRisk;
import dev.slurmloom.workspace.Comparison;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a change means, for people. */
final class ComparisonText {
  private ComparisonText() {}

  /** Takes comparisons by member's folder. */
  static String of(Map<String, Comparison> comparisons, Terminal terminal) {
    return comparisons.entrySet().stream()
        .map(
            each ->
                (each.getKey().isEmpty() ? "" : terminal.bold(each.getKey() + ":") + "\n")
                    + of(each.getValue(), terminal))
        .collect(Collectors.joining("\n"));
  }

  static String of(Comparison comparison, Terminal terminal) {
    StringBuilder out = new StringBuilder();
    comparison.changes().forEach(change -> out.append(Terminal.plain(change)).append('\n'));
    out.append(out.isEmpty() ? "" : "\n")
        .append(terminal.bold(comparison.plan().summary()))
        .append('\n');
    out.append(numbered(comparison.plan().steps()));
    for (JobRisk risk : comparison.plan().risks()) {
      out.append(Terminal.plain(risk.summary() + " " + risk.safeWay())).append('\n');
    }
    return out.toString();
  }

  static String numbered(List<String> steps) {
    return IntStream.range(0, steps.size())
        .mapToObj(at -> "  " + (at + 1) + ". " + Terminal.plain(steps.get(at)) + "\n")
        .collect(Collectors.joining());
  }
}
