package dev.slurmloom.report;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Report;
import dev.slurmloom.text.Words;
import dev.slurmloom.workspace.Snapshot;
import dev.slurmloom.workspace.fix.EditEffect;
import dev.slurmloom.workspace.fix.Fixer;
import dev.slurmloom.workspace.fix.RunningJobEffect;
import dev.slurmloom.workspace.save.FileChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What {@code fix} says beside its diff: what was done, what follows, and what is left. */
public final class FixSummary {
  private FixSummary() {}

  /**
   * @param rules those whose unsafe fixes were allowed
   * @param write whether the files were changed
   */
  public static List<String> lines(
      Fixer.Result result,
      Snapshot before,
      List<FileChange> changes,
      Set<String> rules,
      boolean write) {
    List<String> lines = new ArrayList<>();
    result
        .applied()
        .forEach(
            applied ->
                lines.add(
                    applied.fix().label()
                        + " ["
                        + applied.finding().rule()
                        + (applied.fix().safe() ? "]" : ", unsafe]")));
    List<String> others =
        result.applied().stream()
            .filter(applied -> rules.contains(applied.finding().rule()))
            .flatMap(
                applied ->
                    applied.finding().fixes().stream()
                        .map(Fix::label)
                        .filter(label -> !label.equals(applied.fix().label())))
            .distinct()
            .toList();
    if (!write && !others.isEmpty()) {
      lines.add("--choose would take another fix: " + Words.firstFew(others, 3));
    }
    result.refusals().forEach(refusal -> lines.add("not done: " + refusal));
    EditEffect effect = EditEffect.between(before, result.snapshot());
    if (result.applied().stream().anyMatch(applied -> rules.contains(applied.finding().rule()))) {
      RunningJobEffect.between(before, result.snapshot()).lines().forEach(lines::add);
    }
    effect.jobs().forEach(job -> lines.add(job.toString()));
    effect
        .added()
        .forEach(
            finding -> lines.add("new " + finding.severity().word() + ": " + finding.message()));
    Report left = result.snapshot().report();
    List<String> unsafe =
        left.findings().stream()
            .filter(
                finding ->
                    finding.fixes().stream().anyMatch(fix -> !fix.safe())
                        && !rules.contains(finding.rule()))
            .map(Finding::rule)
            .distinct()
            .toList();
    if (!unsafe.isEmpty()) {
      lines.add("--rule would allow an unsafe fix for: " + String.join(", ", unsafe));
    }
    String files = Words.count(changes.size(), "file");
    String outcome = write ? "changed " + files : "would change " + files + " with --write";
    lines.add(
        (changes.isEmpty() ? "nothing to fix safely" : outcome)
            + ". Left: "
            + left.tally(", ").toLowerCase(Locale.ROOT)
            + ".");
    return lines;
  }
}
