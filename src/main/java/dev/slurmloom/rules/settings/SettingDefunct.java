package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A key or word that is accepted and does nothing. */
final class SettingDefunct implements Rule {
  private static final Pattern LEFTOVER =
      Pattern.compile(
          "(?i)FastSchedule=1|(CacheGroups|Scheduler\\w+|JobCheckpointDir)=.*|\\w+=(0|no|\\w+/(none|default|slurm))");

  @Override
  public Description description() {
    return new Description(
        "setting-defunct",
        Severity.WARNING,
        "A key or option no longer has any effect",
        """
        Slurm still accepts the setting, but does nothing with it, and a later release may refuse it. A value that asks for nothing, such as FastSchedule=1 or CacheGroups=0, is only a note.

        The fix removes it, which changes nothing.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("leftover settings no longer have any effect");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Release release = subject.release();
    ValueFindings.report(
        this, subject, fault -> fault.kind() == ValueFault.Kind.WORD_DEFUNCT, findings);
    ConfFiles.of(subject.cluster()).stream()
        .filter(files -> files.top() != KeyScope.TOPOLOGY)
        .forEach(files -> checkKeys(files, release, findings));
  }

  private void checkKeys(ConfFiles files, Release release, Consumer<Finding> findings) {
    for (KeyUse use :
        files.uses(
            each ->
                each.is(KeyStatus.DEFUNCT, release)
                    && !ReleaseFit.isGone(each, release)
                    && !RoutePluginIgnored.asksForTree(each))) {
      String refused =
          use.known()
              .lifetime()
              .removed()
              .map(removed -> " From " + removed + " it stops slurmctld.")
              .orElse("");
      findings.accept(
          finding(
                  SettingWording.named(use) + " " + use.known().lifetime().describe(release),
                  "Slurm ignores it, and may log that it \"is defunct\"." + refused)
              .withSeverity(isLeftover(use) ? Severity.INFO : Severity.WARNING)
              .at(use.first().keySpan())
              .withFix(Fix.safe(SettingFixes.remove(files, use))));
    }
  }

  /** Whether the line asks only for what Slurm does anyway, so that nothing has been lost. */
  private static boolean isLeftover(KeyUse use) {
    return LEFTOVER
        .matcher(use.pairs().getLast().key() + "=" + use.pairs().getLast().value())
        .matches();
  }
}
