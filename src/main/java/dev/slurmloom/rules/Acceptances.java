package dev.slurmloom.rules;

import dev.slurmloom.analysis.Analysis;
import dev.slurmloom.cluster.Cluster;
import dev.slurmloom.design.Design;
import dev.slurmloom.design.NoteTree;
import dev.slurmloom.design.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.syntax.Span;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The findings that the user has accepted, kept in slurmloom.json by rule and {@link FindingKeys
 * key}. An acceptance counts for one finding at most.
 */
public final class Acceptances {
  private static final String SECTION = "accepted";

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
          List<Finding> alike = withNeighbours(finding, design, cluster);
          String key =
              alike.size() == 1 && (finding.span() != null || !isAboutNothing(finding))
                  ? FindingKeys.ofSubject(finding)
                  : FindingKeys.exact(alike).get(position(alike, finding));
          NoteTree entry =
              NoteTree.EMPTY.with("finding", finding.message()).with("reason", reason.strip());
          return design.withNotes(notes -> filed(notes, finding, key, entry));
        });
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
              : design.withNotes(notes -> filed(notes, finding, key, NoteTree.EMPTY));
        });
  }

  /** The reason for each accepted finding, by identity. The findings must be in report order. */
  static IdentityHashMap<Finding, String> reasons(List<Finding> findings, Notes notes) {
    IdentityHashMap<Finding, String> reasons = new IdentityHashMap<>();
    findings.stream()
        .filter(finding -> finding.severity() != Severity.FATAL)
        .filter(finding -> !stored(notes, finding).isEmpty())
        .collect(Collectors.groupingBy(finding -> finding.rule() + FindingKeys.ofSubject(finding)))
        .values()
        .forEach(
            alike ->
                keysAccepting(alike, notes)
                    .forEach(
                        (finding, key) ->
                            stored(notes, finding)
                                .tree(key)
                                .text("reason")
                                .ifPresent(reason -> reasons.put(finding, reason))));
    return reasons;
  }

  /** Among findings with one subject, the key that accepts each, by identity. */
  private static IdentityHashMap<Finding, String> keysAccepting(List<Finding> alike, Notes notes) {
    NoteTree stored = stored(notes, alike.getFirst());
    IdentityHashMap<Finding, String> keys = new IdentityHashMap<>();
    List<String> exact = FindingKeys.exact(alike);
    for (int i = 0; i < alike.size(); i++) {
      if (stored.keys().contains(exact.get(i))) {
        keys.put(alike.get(i), exact.get(i));
      }
    }
    for (String key : FindingKeys.everOfSubject(alike.getFirst())) {
      if (stored.keys().contains(key)) {
        FindingWords accepted = FindingWords.of(stored.tree(key).text("finding").orElse(""));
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
    return finding.target().equals(Target.NOTHING);
  }

  private static NoteTree stored(Notes notes, Finding finding) {
    return notes.tree().tree(SECTION).tree(finding.rule());
  }

  private static Notes filed(Notes notes, Finding finding, String key, NoteTree entry) {
    return notes.update(
        SECTION, all -> all.update(finding.rule(), ofRule -> ofRule.with(key, entry)));
  }
}
