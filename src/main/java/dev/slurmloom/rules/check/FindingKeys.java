package dev.slurmloom.rules.check;

import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.Sha256;
import dev.slurmloom.text.Span;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys under which slurmloom.json files accepted findings. No line number goes into one. */
final class FindingKeys {
  private FindingKeys() {}

  /**
   * A digest of what a finding is about: its switches, nodes and partitions, or else its line. It
   * outlives new wording and other edits, but a rule may find several things about one subject.
   */
  static String ofSubject(Finding finding) {
    return ofSubject(finding, span -> Bytes.decode(FileSecrets.masked(span.wholeLine())));
  }

  /**
   * Every key under which a stored slurmloom.json may have accepted the finding. Older files may
   * use a digest of the line with its password in it, which is no longer written.
   */
  static List<String> everOfSubject(Finding finding) {
    return everSeverityOf(finding).stream()
        .map(finding::withSeverity)
        .flatMap(then -> Stream.of(ofSubject(then), ofSubject(then, Span::lineText)))
        .distinct()
        .toList();
  }

  /** Its own, then the graver ones: what was accepted stays so when it has become milder. */
  static List<Severity> everSeverityOf(Finding finding) {
    return Stream.of(Severity.INFO, Severity.WARNING, Severity.ERROR)
        .filter(severity -> severity.atLeast(finding.severity()))
        .toList();
  }

  /** For findings with one subject, in report order, keys that tell them apart by their words. */
  static List<String> exact(List<Finding> alike) {
    String subject = ofSubject(alike.getFirst());
    Map<String, Integer> seen = new HashMap<>();
    List<String> keys = new ArrayList<>();
    for (Finding finding : alike) {
      Span span = finding.span();
      String words =
          (span == null ? "" : span.file()) + "\n" + FindingWords.of(finding.message()).text();
      keys.add(subject + "-" + digest(words + "\n" + seen.merge(words, 1, Integer::sum)));
    }
    return keys;
  }

  private static String ofSubject(Finding finding, Function<Span, String> line) {
    FindingTarget target = finding.target();
    Span span = finding.span();
    String about =
        target.equals(FindingTarget.NOTHING)
            ? (span == null ? "" : line.apply(span).strip())
            : String.join(
                    "\n",
                    target.topology(),
                    Hostlist.fold(target.units()),
                    finding.foldedNodes(),
                    Hostlist.fold(target.partitions()))
                + (target.devices().isEmpty() ? "" : "\n" + Hostlist.fold(target.devices()));
    return digest(finding.severity().word() + "\n" + about);
  }

  private static String digest(String text) {
    return Sha256.sha256(text.getBytes(StandardCharsets.UTF_8)).substring(0, 12);
  }
}
