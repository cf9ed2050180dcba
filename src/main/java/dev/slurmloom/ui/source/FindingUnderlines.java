package dev.slurmloom.ui.source;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Report;
import dev.slurmloom.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The findings of one file by line and column, both from 0. */
final class FindingUnderlines {
  static final FindingUnderlines NONE = new FindingUnderlines();

  /**
   * @param text the line as it read, so that nothing is underlined once typing has moved it
   */
  record Underline(Finding finding, int from, int to, String text) {}

  private final Map<Integer, List<Underline>> byLine = new HashMap<>();

  private FindingUnderlines() {}

  /** A finding that spans lines is underlined on its first. */
  static FindingUnderlines of(Report report, String path) {
    FindingUnderlines all = new FindingUnderlines();
    for (Finding finding : report.findings()) {
      Span span = finding.span();
      if (span != null && !span.isWholeFile() && span.file().equals(path)) {
        List<Underline> line = all.byLine.computeIfAbsent(span.line() - 1, _ -> new ArrayList<>());
        String text = line.isEmpty() ? EditorText.of(span.lineText()) : line.getFirst().text;
        int from = span.column() - 1;
        int to = Math.min(from + span.text().length(), text.length());
        line.add(
            from < to
                ? new Underline(finding, from, to, text)
                : new Underline(finding, 0, text.length(), text));
      }
    }
    return all;
  }

  /** Worst first. */
  List<Underline> on(int line, String text) {
    List<Underline> found = byLine.getOrDefault(line, List.of());
    return found.isEmpty() || found.getFirst().text.equals(EditorText.of(text).stripTrailing())
        ? found
        : List.of();
  }
}
