package dev.slurmloom.workspace.fix;

import dev.slurmloom.design.Design;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.rules.check.FindingCollector;
import dev.slurmloom.rules.check.Rules;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Applies fixes until none is left. The fixes of one rule are made together and checked once. Those
 * that a rule calls safe come first, and are held back if on this design they are not.
 */
public final class Fixer {
  /** A fix that was applied, and the finding that asked for it. */
  public record Applied(Finding finding, Fix fix) {}

  /**
   * What fixing came to.
   *
   * @param refusals why fixes that were wanted could not be made, in sentences
   * @param trials how often the design was changed and checked again, which is most of the cost
   */
  public record Result(
      Snapshot snapshot, List<Applied> applied, List<String> refusals, int trials) {}

  private record Kind(String rule, Severity severity) {
    static Kind of(Finding finding) {
      return new Kind(finding.rule(), finding.severity());
    }
  }

  private static final int MOST_TRIALS = 2_000;

  /** Enough to single out a few bad fixes among thousands, without checking once for each. */
  private static final int MOST_FAILED_TRIALS = 40;

  private final Set<String> unsafeRules;
  private final String choice;
  private final List<Applied> applied = new ArrayList<>();
  private final Set<String> refusals = new LinkedHashSet<>();
  private final Set<Design> seen = new HashSet<>();
  private Snapshot snapshot;
  private int trials;

  private Fixer(Snapshot snapshot, Set<String> unsafeRules, String choice) {
    this.choice = choice;
    this.snapshot = snapshot;
    this.unsafeRules = unsafeRules;
    seen.add(snapshot.design());
  }

  public static Result applySafe(Snapshot snapshot) {
    return apply(snapshot, Set.of());
  }

  /** Applies the safe fixes, and for the given rules an unsafe one where there is no safe one. */
  public static Result apply(Snapshot snapshot, Set<String> unsafeRules) {
    return apply(snapshot, unsafeRules, "");
  }

  /** Likewise, but of the given rules' fixes only those whose label has these words. */
  public static Result apply(Snapshot snapshot, Set<String> unsafeRules, String choice) {
    Fixer fixer = new Fixer(snapshot, unsafeRules, choice);
    fixer.requireChoice();
    while (fixer.fixEachKind()) {
      fixer.refusals.clear();
      if (fixer.trials >= MOST_TRIALS) {
        fixer.refusals.add("There may be more to fix; apply the fixes again.");
        break;
      }
    }
    return new Result(
        fixer.snapshot, List.copyOf(fixer.applied), List.copyOf(fixer.refusals), fixer.trials);
  }

  /** All the safe fixes as one undo step. */
  public static Edit safeFixes() {
    return new Edit(
        "Apply safe fixes",
        (design, cluster) ->
            applySafe(Snapshot.of(design, ReleaseChoice.given(cluster.release())))
                .snapshot()
                .design());
  }

  private void requireChoice() {
    List<Fix> offered =
        snapshot.report().findings().stream()
            .filter(finding -> unsafeRules.contains(finding.rule()))
            .flatMap(finding -> finding.fixes().stream())
            .toList();
    if (!offered.isEmpty() && offered.stream().noneMatch(this::isChosen)) {
      throw new EditRefused(
          "No fix has the words \"" + choice + "\". There are:",
          offered.stream().map(Fix::label).distinct().toList());
    }
  }

  private boolean isChosen(Fix fix) {
    return fix.label().toLowerCase(Locale.ROOT).contains(choice.toLowerCase(Locale.ROOT));
  }

  private boolean fixEachKind() {
    int before = applied.size();
    snapshot.report().findings().stream().map(Kind::of).distinct().toList().forEach(this::fix);
    return applied.size() > before;
  }

  /** Tries each finding's best fix, then each one's second best, until some are made. */
  private void fix(Kind kind) {
    List<List<Applied>> choices = findings(kind).stream().map(this::choices).toList();
    int most = choices.stream().mapToInt(List::size).max().orElse(0);
    for (int rank = 0; rank < most; rank++) {
      Map<Object, List<Applied>> batches = new LinkedHashMap<>();
      for (List<Applied> ofOne : choices) {
        if (rank < ofOne.size()) {
          Applied choice = ofOne.get(rank);
          batches.computeIfAbsent(choice.fix().edit().kind(), _ -> new ArrayList<>()).add(choice);
        }
      }
      if (batches.values().stream().anyMatch(this::applyMost)) {
        return;
      }
    }
  }

  /** A report lists only so many of a kind, so a rule that was cut short is asked for them all. */
  private List<Finding> findings(Kind kind) {
    List<Finding> listed = ofKind(kind, snapshot.report().findings());
    Optional<Rule> rule = Rules.byId(kind.rule());
    if (listed.size() <= FindingCollector.MOST_ALIKE
        || rule.isEmpty()
        || choices(listed.getFirst()).isEmpty()) {
      return listed;
    }
    List<Finding> all = new ArrayList<>();
    rule.get().check(new Subject(snapshot.design(), snapshot.analysis()), all::add);
    return ofKind(kind, Rules.report(all, snapshot.design()).findings());
  }

  private static List<Finding> ofKind(Kind kind, List<Finding> findings) {
    return findings.stream().filter(finding -> Kind.of(finding).equals(kind)).toList();
  }

  private List<Applied> choices(Finding finding) {
    return finding.fixes().stream()
        .filter(fix -> unsafeRules.contains(finding.rule()) ? isChosen(fix) : fix.safe())
        .sorted(Comparator.comparing(fix -> !fix.safe()))
        .map(fix -> new Applied(finding, fix))
        .toList();
  }

  /** Makes a batch of fixes, halving it where it fails so as to leave out only those at fault. */
  private boolean applyMost(List<Applied> batch) {
    Snapshot best = snapshot;
    List<Applied> kept = List.of();
    Deque<List<Applied>> open = new ArrayDeque<>(List.of(batch));
    int failures = 0;
    while (!open.isEmpty() && failures < MOST_FAILED_TRIALS) {
      List<Applied> part = open.pop();
      List<Applied> wanted = Stream.concat(kept.stream(), part.stream()).toList();
      try {
        best = attempt(wanted);
        kept = wanted;
      } catch (EditRefused | LimitException e) {
        failures++;
        if (part.size() == 1) {
          refusals.add(part.getFirst().fix().label() + ": " + e.getMessage());
        } else {
          open.push(part.subList(part.size() / 2, part.size()));
          open.push(part.subList(0, part.size() / 2));
        }
      }
    }
    if (!open.isEmpty()) {
      refusals.add(
          "So many fixes for %s failed that %s more were not tried."
              .formatted(
                  batch.getFirst().finding().rule(),
                  Words.number(open.stream().mapToInt(List::size).sum())));
    }
    if (!seen.add(best.design())) {
      return false;
    }
    snapshot = best;
    applied.addAll(kept);
    return true;
  }

  private Snapshot attempt(List<Applied> fixes) {
    trials++;
    Snapshot fixed =
        snapshot.apply(
            Edit.together("Fix", fixes.stream().map(each -> each.fix().edit()).toList()));
    String rule = fixes.getFirst().finding().rule();
    if (!unsafeRules.contains(rule)) {
      Optional<String> harm = FixTrial.between(snapshot, fixed).harm();
      if (harm.isPresent()) {
        throw new EditRefused("This fix for " + rule + " is not safe here. " + harm.get() + ".");
      }
    }
    return fixed;
  }
}
