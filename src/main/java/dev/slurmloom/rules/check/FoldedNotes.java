package dev.slurmloom.rules.check;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.FindingTarget;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Several notes of one rule as one, so that they do not bury what matters. */
final class FoldedNotes {
  private static final int MOST_LISTED = 12;

  private FoldedNotes() {}

  /** The findings in their order, with each rule's notes in the place of its first. */
  static List<Finding> in(List<Finding> findings) {
    Map<String, List<Finding>> notes =
        findings.stream().filter(FoldedNotes::folds).collect(Collectors.groupingBy(Finding::rule));
    List<Finding> shown = new ArrayList<>();
    for (Finding finding : findings) {
      if (!folds(finding)) {
        shown.add(finding);
      } else if (notes.containsKey(finding.rule())) {
        shown.add(fold(notes.remove(finding.rule())));
      }
    }
    return List.copyOf(shown);
  }

  static boolean folds(Finding finding) {
    return finding.severity() == Severity.INFO && wording(finding).isPresent();
  }

  private static Optional<String> wording(Finding note) {
    return Rules.byId(note.rule()).flatMap(Rule::severalNotes);
  }

  private static Finding fold(List<Finding> notes) {
    Finding first = notes.getFirst();
    if (notes.size() == 1) {
      return first;
    }
    String listed =
        notes.stream()
            .limit(MOST_LISTED)
            .map(note -> note.placedMessage() + ".")
            .collect(Collectors.joining(" "));
    boolean alike = notes.stream().allMatch(note -> note.consequence().equals(first.consequence()));
    return new Finding(
        first.rule(),
        Severity.INFO,
        Words.number(notes.size()) + " " + wording(first).orElseThrow(),
        listed
            + (notes.size() > MOST_LISTED ? " More follow." : "")
            + (alike ? " " + first.consequence() : ""),
        first.span(),
        new FindingTarget(
            first.target().topology(),
            union(notes, FindingTarget::units),
            union(notes, FindingTarget::nodes),
            union(notes, FindingTarget::partitions),
            union(notes, FindingTarget::devices)),
        fixOfAll(notes).stream().toList());
  }

  private static List<String> union(
      List<Finding> notes, Function<FindingTarget, List<String>> part) {
    return notes.stream().flatMap(note -> part.apply(note.target()).stream()).distinct().toList();
  }

  private static Optional<Fix> fixOfAll(List<Finding> notes) {
    List<Fix> best = notes.stream().flatMap(note -> note.fixes().stream().limit(1)).toList();
    if (best.size() < 2) {
      return best.stream().findFirst();
    }
    String label =
        best.getFirst().label() + ", and " + Words.number(best.size() - 1) + " more like it";
    return Optional.of(
        new Fix(
            Edit.together(label, best.stream().map(Fix::edit).toList()),
            best.stream().allMatch(Fix::safe)));
  }
}
