package dev.slurmloom.report;

import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.Span;

/** A finding as a compiler would print it. */
public final class FindingText {
  private static final int EXCERPT = 110;
  private static final int LEAD_IN = 40;
  private static final String INDENT = "    ";

  private FindingText() {}

  public static String of(Finding finding, CheckedCluster cluster, Terminal terminal) {
    StringBuilder out = new StringBuilder(withoutFixes(finding, cluster, terminal));
    for (Fix fix : finding.fixes()) {
      String how = fix.safe() ? "safe: slurmloom fix" : "unsafe: look before you apply it";
      out.append(INDENT)
          .append(terminal.green("fix: " + fix.label()))
          .append(terminal.faint(" (" + how + ")"))
          .append('\n');
    }
    return out.toString();
  }

  static String withoutFixes(Finding finding, CheckedCluster cluster, Terminal terminal) {
    Span span = finding.span();
    String place =
        span == null
            ? ""
            : terminal.bold(
                cluster.location(span) + ":" + span.line() + ":" + span.column() + ": ");
    StringBuilder out =
        new StringBuilder(place)
            .append(terminal.of(finding.severity(), finding.severity().word() + ": "))
            .append(terminal.bold(finding.message()))
            .append(terminal.faint(" [" + finding.rule() + "]"))
            .append('\n');
    if (span != null && !span.isWholeFile()) {
      out.append(excerpt(span, finding.severity(), terminal));
    }
    if (!finding.consequence().isBlank()) {
      out.append(Terminal.wrapped(finding.consequence(), INDENT));
    }
    return out.toString();
  }

  private static String shown(Span span) {
    return Bytes.decode(FileSecrets.masked(span));
  }

  /** The line, cut round the place if it is long, with carets under the place. */
  private static String excerpt(Span span, Severity severity, Terminal terminal) {
    Span whole = span.wholeLine();
    String line = shown(whole).stripTrailing().replace('\t', ' ');
    int start =
        FileSecrets.within(whole).stream()
            .filter(secret -> secret.start() < span.start() && span.start() < secret.end())
            .mapToInt(Span::start)
            .findFirst()
            .orElse(span.start());
    int column = Math.min(shown(span.source().span(whole.start(), start)).length(), line.length());
    int from = column > EXCERPT - LEAD_IN ? column - LEAD_IN : 0;
    int to = Math.min(line.length(), from + EXCERPT);
    String cut = from > 0 ? "…" : "";
    int carets = Math.max(1, Math.min(shown(span).length(), to - column));
    String number = Integer.toString(span.line());
    return terminal.faint(INDENT + number + " | ")
        + Terminal.plain(cut + line.substring(from, to) + (to < line.length() ? "…" : ""))
        + "\n"
        + terminal.faint(INDENT + " ".repeat(number.length()) + " | ")
        + " ".repeat(cut.length() + column - from)
        + terminal.of(severity, "^".repeat(carets))
        + "\n";
  }
}
