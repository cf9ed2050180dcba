package dev.slurmloom.workspace.upgrade;

import dev.slurmloom.change.Activation;
import dev.slurmloom.change.ChangePlan;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.Fixer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tries the fixes that one cluster needs at each stop, so that what is said of them holds. */
final class UpgradeFixes {
  private final Snapshot original;
  private final Map<List<String>, List<Fixer.Applied>> trials = new HashMap<>();

  /** With the fixes of the stops so far. */
  private Snapshot carried;

  UpgradeFixes(Snapshot original) {
    this.original = original;
    carried = original;
  }

  /** The options with which {@code fix} cures a finding of that release; none if it does not. */
  List<String> options(Finding finding, Release stop) {
    List<String> safe = List.of("--slurm", stop.label());
    List<String> named = List.of("--slurm", stop.label(), "--rule", finding.rule());
    if (finding.fixes().isEmpty()) {
      return List.of();
    }
    if (cures(finding, safe, stop, Set.of())) {
      return safe;
    }
    return cures(finding, named, stop, Set.of(finding.rule())) ? named : List.of();
  }

  private boolean cures(Finding finding, List<String> options, Release stop, Set<String> rules) {
    return trials
        .computeIfAbsent(options, _ -> Fixer.apply(original.on(stop), rules).applied())
        .stream()
        .map(Fixer.Applied::finding)
        .anyMatch(
            cured ->
                cured.rule().equals(finding.rule()) && cured.message().equals(finding.message()));
  }

  /** Makes the fixes for a stop's findings, and says in sentences what installing them takes. */
  List<String> cautions(List<Finding> findings, Release from, Release stop) {
    List<String> cautions = new ArrayList<>();
    if (findings.isEmpty()) {
      return cautions;
    }
    Snapshot before = carried.on(from);
    Set<String> rules = findings.stream().map(Finding::rule).collect(Collectors.toSet());
    carried = Fixer.apply(carried.on(stop), rules).snapshot();
    Snapshot early = carried.on(from);
    boolean tooEarly = before.report().loads() && !early.report().loads();
    if (tooEarly) {
      cautions.add(
          "Slurm %s would not start with the changed files: install them on each host with %s."
              .formatted(from, stop));
    }
    ChangePlan plan =
        ChangePlan.of(before.configuration(), (tooEarly ? carried : early).configuration(), false);
    if (plan.activation() != Activation.NONE) {
      cautions.add(plan.summary());
      plan.risks().forEach(risk -> cautions.add(risk.summary() + " " + risk.safeWay()));
    }
    if (findings.stream().anyMatch(finding -> options(finding, stop).isEmpty())) {
      cautions.add(
          "Which jobs a change by hand puts at risk is not known until it is made: compare the"
              + " old files with the new before you install them.");
    }
    return cautions;
  }
}
