package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A value that Slurm passes over, or reads as something else. */
final class IgnoredValue implements Rule {
  @Override
  public Description description() {
    return new Description(
        "ignored-value",
        Severity.WARNING,
        "Slurm ignores a value, or reads it as another",
        """
        Some keys take anything. A misspelt option in TopologyParam, PriorityFlags or PrivateData is passed over without a message, and SuspendTime=10m is ten seconds.

        The fix writes the nearest option that Slurm has. That switches something on, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ValueFindings.report(
        this,
        subject,
        fault ->
            fault.effect() == ValueFault.Effect.IGNORED
                && !fault.isDated()
                && fault.kind() != ValueFault.Kind.OCTAL,
        findings);
  }
}
