package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A plugin that does not come with Slurm. */
final class UnknownPlugin implements Rule {
  @Override
  public Description description() {
    return new Description(
        "unknown-plugin",
        Severity.WARNING,
        "A plugin does not come with Slurm",
        """
        No release has a plugin of this name, nor one that is spelt much like it. Sites do build their own, and slurmloom cannot see what is installed. If it is missing, the daemon that loads it does not start.

        If the plugin is your own, accept this finding.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ValueFindings.report(
        this, subject, fault -> fault.effect() == ValueFault.Effect.NEEDS_OWN_PLUGIN, findings);
  }
}
