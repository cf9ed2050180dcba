package dev.slurmloom.workspace;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.syntax.LimitException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Applies fixes until none is left. A fix that a rule calls safe is tried first, and passed over if
 * on this design it is not.
 */
public final class Fixer {
  /** A fix that was applied, and the finding that asked for it. */
  public record Applied(Finding finding, Fix fix) {}

  /**
   * What fixing came to.
   *
   * @param refusals why fixes that were wanted could not be made, in sentences
   */
  public record Result(Snapshot snapshot, List<Applied> applied, List<String> refusals) {}

  private static final int MAX_FIXES = 2_000;

  private final Set<String> unsafeRules;
  private final List<Applied> applied = new ArrayList<>();
  private final Set<String> refusals = new LinkedHashSet<>();
  private final Set<Integer> seen = new HashSet<>();
  private Snapshot snapshot;

  private Fixer(Snapshot snapshot, Set<String> unsafeRules) {
    this.snapshot = snapshot;
    this.unsafeRules = unsafeRules;
    seen.add(snapshot.design().hashCode());
  }

  public static Result applySafe(Snapshot snapshot) {
    return apply(snapshot, Set.of());
  }

  /** Applies the safe fixes, and for the given rules an unsafe one where there is no safe one. */
  public static Result apply(Snapshot snapshot, Set<String> unsafeRules) {
    Fixer fixer = new Fixer(snapshot, unsafeRules);
    while (fixer.applied.size() < MAX_FIXES && fixer.fixOne()) {
      fixer.refusals.clear();
    }
    return new Result(fixer.snapshot, List.copyOf(fixer.applied), List.copyOf(fixer.refusals));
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

  private boolean fixOne() {
    for (Finding finding : snapshot.report().findings()) {
      boolean allowed = unsafeRules.contains(finding.rule());
      for (Fix fix :
          finding.fixes().stream().sorted(Comparator.comparing(fix -> !fix.safe())).toList()) {
        if ((fix.safe() || allowed) && tryFix(fix, allowed)) {
          applied.add(new Applied(finding, fix));
          return true;
        }
      }
    }
    return false;
  }

  private boolean tryFix(Fix fix, boolean evenIfUnsafe) {
    try {
      Snapshot fixed = snapshot.apply(fix.edit());
      if ((evenIfUnsafe || Effect.between(snapshot, fixed).isSafe())
          && seen.add(fixed.design().hashCode())) {
        snapshot = fixed;
        return true;
      }
    } catch (EditRefused | LimitException e) {
      refusals.add(fix.label() + ": " + e.getMessage());
    }
    return false;
  }
}
