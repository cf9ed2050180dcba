package dev.slurmloom.rules.settings;

import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A value that Slurm refuses. */
final class InvalidValue implements Rule {
  @Override
  public Description description() {
    return new Description(
        "invalid-value",
        Severity.FATAL,
        "Slurm refuses a value",
        """
        Numbers are whole and take no unit, so RealMemory=64G is refused: memory is in MiB. Times are minutes, hours:minutes:seconds or days-hours. Switches take YES or NO. Plugins need their full name, such as select/cons_tres, and some options exclude each other. A value that stops slurmd but not slurmctld is an error.

        The fix writes the value in Slurm's notation. It is safe where the meaning is beyond doubt, as with 64G for 65536.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ValueFindings.report(this, subject, fault -> fault.stopsDaemon() && !fault.isDated(), findings);
  }
}
