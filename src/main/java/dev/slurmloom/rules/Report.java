package dev.slurmloom.rules;

import dev.slurmloom.text.Words;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * The findings on a design, worst first and then in file order.
 *
 * @param findings those that stand
 * @param accepted those that the user has accepted, which count for nothing
 */
public record Report(List<Finding> findings, List<Accepted> accepted) {
  /** A deliberate finding, with the user's reason. */
  public record Accepted(Finding finding, String reason) {}

  /** Whether slurmctld would start. */
  public boolean loads() {
    return !has(Severity.FATAL);
  }

  /** Whether any finding is this bad or worse. */
  public boolean has(Severity threshold) {
    return findings.stream().anyMatch(finding -> finding.severity().atLeast(threshold));
  }

  public int count(Severity severity) {
    return (int) findings.stream().filter(finding -> finding.severity() == severity).count();
  }

  /** Such as {@code 1 error · 2 warnings}, with the given separator; notes are not counted. */
  public String tally(String separator) {
    StringJoiner parts = new StringJoiner(separator).setEmptyValue("No problems");
    if (count(Severity.FATAL) > 0) {
      parts.add(Words.number(count(Severity.FATAL)) + " fatal");
    }
    Stream.of(Severity.ERROR, Severity.WARNING)
        .filter(severity -> count(severity) > 0)
        .forEach(severity -> parts.add(Words.count(count(severity), severity.word())));
    return parts.toString();
  }
}
