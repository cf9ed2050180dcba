package dev.slurmloom.rules;

import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * The findings on a design, worst first and then in file order.
 *
 * @param findings those that stand
 * @param accepted those that the user has accepted, which count for nothing
 * @param filesNotRead the paths of the files that are only carried, of which no finding speaks
 */
public record Report(List<Finding> findings, List<Accepted> accepted, List<String> filesNotRead) {
  private static final int MOST_FILES_NAMED = 20;

  /** A deliberate finding, with the user's reason. */
  public record Accepted(Finding finding, String reason) {}

  /** Whether slurmctld would start. */
  public boolean loads() {
    return !has(Severity.FATAL);
  }

  /** Whether starting depends on a file that the design lacks, and that the hosts may have. */
  public boolean lacksPluginFile() {
    return findings.stream().anyMatch(finding -> finding.rule().equals("missing-plugin-file"));
  }

  /** Whether any finding is this bad or worse. */
  public boolean has(Severity threshold) {
    return findings.stream().anyMatch(finding -> finding.severity().atLeast(threshold));
  }

  public int count(Severity severity) {
    return (int) findings.stream().filter(finding -> finding.severity() == severity).count();
  }

  /** What must stand beside the tally, if some files were not read. */
  public Optional<String> notReadSentence() {
    return filesNotRead.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Carried but not read: "
                + Words.firstFew(filesNotRead, MOST_FILES_NAMED, path -> path)
                + ".");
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
