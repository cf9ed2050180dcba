package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.function.Consumer;

/** A key, plugin or word from a later release. */
final class SettingTooNew implements Rule {
  @Override
  public Description description() {
    return new Description(
        "setting-too-new",
        Severity.FATAL,
        "A key, plugin or option needs a later release",
        """
        To a release that does not have it yet, a key is an unknown one and a plugin a missing one: slurmctld does not start. Options that Slurm passes over in silence, such as those of TopologyParam, give a warning.

        Check that the release is the one that the cluster runs. If it is, take the setting out until the upgrade.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ValueFindings.report(
        this, subject, fault -> fault.kind() == ValueFault.Kind.WORD_TOO_NEW, findings);
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      // A plugin that is too new is the one mistake, and the keys of its file follow from it.
      if (files.top() == KeyScope.TOPOLOGY && files.refuses("TopologyPlugin")) {
        continue;
      }
      for (KeyUse use :
          files.uses(
              each ->
                  each.is(KeyStatus.TOO_NEW, subject.release())
                      && ReleaseFit.standsInKnownRecord(each, files.top(), subject.release()))) {
        String message =
            SettingWording.named(use)
                + " "
                + use.known().lifetime().describe(subject.release())
                + SettingWording.times(use.pairs().size());
        findings.accept(
            files
                .refusal(this, message, "Parsing error at unrecognized key: " + use.first().key())
                .at(use.first().keySpan()));
      }
    }
  }
}
