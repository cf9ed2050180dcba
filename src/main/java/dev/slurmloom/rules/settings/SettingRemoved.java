package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Optional;
import java.util.function.Consumer;

/** A key, plugin or word that this release no longer takes. */
final class SettingRemoved implements Rule {
  @Override
  public Description description() {
    return new Description(
        "setting-removed",
        Severity.FATAL,
        "A key, plugin or option is gone from this release",
        """
        Slurm drops old settings, usually after some releases in which they do nothing. From then on slurmctld does not start with them. Choose a later release to see what an upgrade would break.

        The fix writes the setting that took its place, or removes it if none did. It is safe where the two mean the same, as select/cons_res and select/cons_tres do.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Release release = subject.release();
    ValueFindings.report(
        this, subject, fault -> fault.kind() == ValueFault.Kind.WORD_REMOVED, findings);
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (KeyUse use :
          files.uses(
              each ->
                  ReleaseFit.isGone(each, release)
                      && ReleaseFit.standsInKnownRecord(each, files.top(), release))) {
        ConfKey key = use.known();
        Optional<ValueFault> ofValue =
            use.is(KeyStatus.DEFUNCT, release)
                ? ValueJudge.fault(key, use.pairs().getLast().value(), release)
                : Optional.empty();
        String since =
            ofValue.isPresent()
                ? "="
                    + Words.brief(use.pairs().getLast().value())
                    + " is gone since Slurm "
                    + key.lifetime().defunct().orElseThrow()
                : " " + key.lifetime().describe(release);
        String logged =
            ofValue
                .map(ValueFault::logged)
                .orElse(
                    key.logged().isEmpty()
                        ? "Parsing error at unrecognized key: " + use.first().key()
                        : key.logged());
        String message =
            SettingWording.named(use)
                + since
                + KeySuccessors.of(use).map("; use "::concat).orElse("")
                + SettingWording.times(use.pairs().size());
        Finding finding = files.refusal(this, message, logged).at(use.first().keySpan());
        findings.accept(KeySuccessors.fix(files, use).map(finding::withFix).orElse(finding));
      }
    }
  }
}
