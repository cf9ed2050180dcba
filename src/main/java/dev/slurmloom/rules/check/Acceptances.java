package dev.slurmloom.rules.check;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.notes.Acceptance;
import dev.slurmloom.design.notes.NoteMap;
import dev.slurmloom.design.notes.Notes;
import dev.slurmloom.design.notes.OtherKeys;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The findings that the user has accepted, kept in slurmloom.json by rule and {@link FindingKeys
 * key}. An acceptance counts for one finding at most.
 */
public final class Acceptances {

  private Acceptances() {}

  public static Edit accept(Finding finding, String reason) {
    return new Edit(
        "Accept " + finding.rule(),
        (design, cluster) -> {
          if (finding.severity() == Severity.FATAL) {
            throw new EditRefused("A finding that stops slurmctld cannot be accepted.");
          }
          if (reason.isBlank()) {
            throw new EditRefused("Give a reason, so that the next admin knows why.");
          }
          Design changed = design;
          for (Finding part : unfolded(finding, design, cluster)) {
            String key = keyOf(part, withNeighbours(part, design, cluster));
            Acceptance entry = new Acceptance(part.message(), reason.strip(), OtherKeys.NONE);
            changed = changed.withNotes(notes -> notes.withAcceptance(part.rule(), key, entry));
          }
          return changed;
        });
  }

  private static String keyOf(Finding finding, List<Finding> alike) {
    return alike.size() == 1 && (finding.span() != null || !isAboutNothing(finding))
        ? FindingKeys.ofSubject(finding)
        : FindingKeys.exact(alike).get(position(alike, finding));
  }

  /** The notes that a folded one stands for, each of which is accepted for itself. */
  public static List<Finding> unfolded(Finding finding, Design design, Cluster cluster) {
    if (!FoldedNotes.folds(finding)) {
      return List.of(finding);
    }
    List<Finding> all =
        Rules.ofRule(finding.rule(), new Subject(design, new Analysis(cluster, design.notes())));
    IdentityHashMap<Finding, String> accepted = reasons(all, design.notes());
    return position(all, finding) >= 0
        ? List.of(finding)
        : all.stream()
            .filter(note -> FoldedNotes.folds(note) && !accepted.containsKey(note))
            .toList();
  }

  public static Edit withdraw(Finding finding) {
    return new Edit(
        "Reopen " + finding.rule(),
        (design, cluster) -> {
          List<Finding> alike = withNeighbours(finding, design, cluster);
          String key =
              keysAccepting(alike, design.notes()).get(alike.get(position(alike, finding)));
          return key == null
              ? design
              : design.withNotes(notes -> notes.withAcceptance(finding.rule(), key, null));
        });
  }

  /** The reason for each accepted finding, by identity. The findings must be in report order. */
  static IdentityHashMap<Finding, String> reasons(List<Finding> findings, Notes notes) {
    IdentityHashMap<Finding, String> reasons = new IdentityHashMap<>();
    findings.stream()
        .filter(finding -> finding.severity() != Severity.FATAL)
        .filter(finding -> !notes.acceptedOf(finding.rule()).values().isEmpty())
        .collect(Collectors.groupingBy(finding -> finding.rule() + FindingKeys.ofSubject(finding)))
        .values()
        .forEach(
            alike ->
                keysAccepting(alike, notes)
                    .forEach(
                        (finding, key) ->
                            notes
                                .acceptedOf(finding.rule())
                                .get(key)
                                .map(Acceptance::reason)
                                .ifPresent(reason -> reasons.put(finding, reason))));
    return reasons;
  }

  /** Among findings with one subject, the key that accepts each, by identity. */
  private static IdentityHashMap<Finding, String> keysAccepting(List<Finding> alike, Notes notes) {
    NoteMap<Acceptance> stored = notes.acceptedOf(alike.getFirst().rule());
    IdentityHashMap<Finding, String> keys = new IdentityHashMap<>();
    for (Severity severity : FindingKeys.everSeverityOf(alike.getFirst())) {
      List<String> exact =
          FindingKeys.exact(alike.stream().map(finding -> finding.withSeverity(severity)).toList());
      for (int i = 0; i < alike.size(); i++) {
        if (stored.get(exact.get(i)).isPresent()) {
          keys.putIfAbsent(alike.get(i), exact.get(i));
        }
      }
    }
    for (String key : FindingKeys.everOfSubject(alike.getFirst())) {
      if (stored.get(key).isPresent()) {
        FindingWords accepted =
            FindingWords.of(stored.get(key).map(Acceptance::finding).orElse(""));
        alike.stream()
            .filter(finding -> accepted.mayHaveBecome(FindingWords.of(finding.message())))
            .min(
                Comparator.comparingInt(
                    finding -> accepted.distanceTo(FindingWords.of(finding.message()))))
            .ifPresent(finding -> keys.putIfAbsent(finding, key));
      }
    }
    return keys;
  }

  /** The finding and the others of its rule with the same subject, in report order. */
  private static List<Finding> withNeighbours(Finding finding, Design design, Cluster cluster) {
    String subject = FindingKeys.ofSubject(finding);
    Subject checked = new Subject(design, new Analysis(cluster, design.notes()));
    List<Finding> alike =
        Rules.ofRule(finding.rule(), checked).stream()
            .filter(other -> FindingKeys.ofSubject(other).equals(subject))
            .toList();
    // A federation's findings do not come from one design.
    return position(alike, finding) < 0 ? List.of(finding) : alike;
  }

  private static int position(List<Finding> alike, Finding finding) {
    return alike.stream().map(Acceptances::identity).toList().indexOf(identity(finding));
  }

  private static String identity(Finding finding) {
    Span span = finding.span();
    return finding.message() + (span == null ? "" : span.file() + ":" + span.start());
  }

  private static boolean isAboutNothing(Finding finding) {
    return finding.target().equals(FindingTarget.NOTHING);
  }
}
