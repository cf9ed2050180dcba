package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import java.util.Optional;
import java.util.function.Consumer;

/** A key under its former name. */
final class SettingRenamed implements Rule {
  @Override
  public Description description() {
    return new Description(
        "setting-renamed",
        Severity.INFO,
        "A key has a newer name",
        """
        The old name still works, but Slurm's manual no longer lists it, and a later release may drop it.

        The fix writes the new name. It is not applied in bulk, because hosts on an older release may not know that name.\
        """);
  }

  @Override
  public Optional<String> severalNotes() {
    return Optional.of("settings have a newer name");
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    ConfFiles files = ConfFiles.slurmConf(subject.cluster());
    for (KeyUse use :
        files.uses(
            each -> each.is(KeyStatus.CURRENT, subject.release()) && isOnlyRenamed(each.known()))) {
      KeyCatalog.find(use.scope(), use.known().successor().orElseThrow())
          .filter(key -> key.status(subject.release()) == KeyStatus.CURRENT)
          .ifPresent(
              key ->
                  findings.accept(
                      finding(
                              SettingWording.named(use)
                                  + " is now called "
                                  + key.name()
                                  + SettingWording.times(use.pairs().size()),
                              "Slurm still reads the old name, unless the new one is set too.")
                          .at(use.first().keySpan())
                          .withFix(Fix.unsafe(SettingFixes.rename(files, use, key.name())))));
    }
  }

  private static boolean isOnlyRenamed(ConfKey key) {
    return key.successor().isPresent()
        && key.lifetime().removed().isEmpty()
        && key.lifetime().defunct().isEmpty();
  }
}
