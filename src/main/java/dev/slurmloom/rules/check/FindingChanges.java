package dev.slurmloom.rules.check;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Report;
import dev.slurmloom.rules.Severity;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The findings that a change brings and cures. One that has only shrunk or moved to another line is
 * neither, and one that has spread to more nodes, switches or partitions is brought.
 */
public record FindingChanges(List<Finding> brought, List<Finding> cured) {
  public static FindingChanges between(Report before, Report after) {
    Known old = new Known(before);
    Known now = new Known(after);
    return new FindingChanges(
        after.findings().stream().filter(Predicate.not(old::covers)).toList(),
        before.findings().stream().filter(Predicate.not(now::touches)).toList());
  }

  /** Whether any finding brought is this bad or worse. */
  public boolean brings(Severity threshold) {
    return brought.stream().anyMatch(finding -> finding.severity().atLeast(threshold));
  }

  /** What one report has found, accepted or not. */
  private static final class Known {
    private final Set<String> words = new HashSet<>();
    private final Set<String> subjects = new HashSet<>();

    Known(Report report) {
      Stream.concat(
              report.findings().stream(), report.accepted().stream().map(Report.Accepted::finding))
          .forEach(
              finding -> {
                words.add(words(finding));
                subjects.addAll(subjects(finding));
              });
    }

    boolean covers(Finding finding) {
      List<String> about = subjects(finding);
      return subjects.containsAll(about) && (!about.isEmpty() || words.contains(words(finding)));
    }

    boolean touches(Finding finding) {
      return words.contains(words(finding))
          || subjects(finding).stream().anyMatch(subjects::contains);
    }

    private static String words(Finding finding) {
      return kind(finding) + FindingWords.of(finding.message()).text();
    }

    private static List<String> subjects(Finding finding) {
      FindingTarget target = finding.target();
      String kind = kind(finding);
      return Stream.of(
              target.nodes().stream().map(name -> kind + "node " + name),
              target.units().stream().map(name -> kind + "unit " + name),
              target.devices().stream().map(name -> kind + "device " + name),
              target.partitions().stream().map(name -> kind + "partition " + name))
          .flatMap(names -> names)
          .toList();
    }

    private static String kind(Finding finding) {
      return finding.severity().word() + " " + finding.rule() + " ";
    }
  }
}
