package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A number with a leading zero. */
final class OctalNumber implements Rule {
  @Override
  public Description description() {
    return new Description(
        "octal-number",
        Severity.WARNING,
        "A leading zero makes a number octal",
        """
        Slurm reads numbers as C does, so CPUs=010 is 8 and RealMemory=064000 is 26624. Host lists are not affected: n[010-012] is decimal.

        The fix drops the zeros. That changes the value in force, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ValueFindings.report(this, subject, fault -> fault.kind() == ValueFault.Kind.OCTAL, findings);
  }
}
