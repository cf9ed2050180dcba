package dev.slurmloom.workspace.fix;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.syntax.LimitException;
import dev.slurmloom.workspace.Snapshot;
import java.util.Optional;
import java.util.stream.Stream;

/** A fix tried on a design. It alone decides what is safe, whatever a rule says of its fix. */
public record FixTrial(Snapshot after, EditEffect effect, RunningJobEffect impact) {
  /** Throws {@link EditRefused} or {@link LimitException}. */
  public static FixTrial of(Snapshot before, Edit edit) {
    return between(before, before.apply(edit));
  }

  public static FixTrial between(Snapshot before, Snapshot after) {
    return new FixTrial(
        after, EditEffect.between(before, after), RunningJobEffect.between(before, after));
  }

  public boolean isSafe() {
    return harm().isEmpty();
  }

  /** The first reason why it is not safe, with no full stop. */
  public Optional<String> harm() {
    // Slurm refuses such a line, so no job gets what it seemed to say.
    boolean mendsRefusedLine =
        effect.resolved().stream().anyMatch(finding -> finding.severity() == Severity.FATAL);
    return Stream.of(
            effect.added().stream()
                .filter(finding -> finding.severity().atLeast(Severity.ERROR))
                .map(finding -> "New " + finding.severity().word() + ": " + finding.message()),
            effect.jobs().stream().filter(job -> job.after() < job.before()).map(Object::toString),
            (mendsRefusedLine ? impact.removals() : impact.lines()).stream())
        .flatMap(reasons -> reasons)
        .findFirst();
  }
}
