package dev.slurmloom.rules.settings;

import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.KeyStatus;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A key that no release has in this place. */
final class UnknownKey implements Rule {
  /**
   * The most unknown keys to name. A file with thousands is not a slurm.conf with typing mistakes.
   */
  static final int MOST_NAMED = 20;

  @Override
  public Description description() {
    return new Description(
        "unknown-key",
        Severity.FATAL,
        "Slurm has no such key",
        """
        A key that Slurm does not know stops slurmctld, slurmd and every command, whether it starts a line or stands in a node, partition or switch line. Letter case does not matter. In cgroup.conf it stops slurmctld and slurmd. In gres.conf it stops every slurmd, which is an error, and slurmctld only if there are CLOUD nodes. A key that belongs on another kind of line counts as unknown; most often a backslash is missing from the end of the line before.

        The fix writes the nearest key that this release has. It is a guess, so it is not applied in bulk.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<KeyUse> unknown = files.uses(use -> use.key() == null);
      unknown.stream().limit(MOST_NAMED).forEach(use -> findings.accept(finding(files, use)));
      if (unknown.size() > MOST_NAMED) {
        findings.accept(
            files
                .refusal(
                    this,
                    Words.count(unknown.size() - MOST_NAMED, "more key")
                        + " from here on that Slurm does not have",
                    "Parsing error at unrecognized key")
                .at(unknown.get(MOST_NAMED).first().keySpan()));
      }
    }
  }

  private Finding finding(ConfFiles files, KeyUse use) {
    String name = Words.brief(use.first().key());
    Optional<String> home = home(use, files.release());
    Optional<ConfKey> meant =
        home.isPresent()
            ? Optional.empty()
            : KeyCatalog.nearest(use.scope(), use.first().key(), files.release());
    String message =
        "Slurm has no key "
            + name
            + use.scope().line().map(" on "::concat).orElse(home.isPresent() ? " here" : "")
            + SettingWording.times(use.pairs().size())
            + home.map("; "::concat)
                .or(() -> meant.map(key -> "; did you mean " + key.name() + "?"))
                .orElse("");
    Finding finding =
        files
            .refusal(this, message, "Parsing error at unrecognized key: " + name)
            .at(use.first().keySpan());
    if (use.scope() == KeyScope.RESOURCE && use.first().is("NodeName")) {
      return finding.withFix(Fix.unsafe(SettingFixes.moveToFront(files, use)));
    }
    return meant
        .map(key -> finding.withFix(Fix.unsafe(SettingFixes.rename(files, use, key.name()))))
        .orElse(finding);
  }

  /** Where the key would be right, if anywhere. */
  private static Optional<String> home(KeyUse use, Release release) {
    String name = use.first().key();
    if (use.first().is("Include")) {
      return Optional.of("Include takes a blank, not an =");
    }
    // On a node line, Nodes= is more likely a typing mistake than a partition's key out of place.
    if (!use.isTopLevel() && KeyCatalog.nearest(use.scope(), name, release).isPresent()) {
      return Optional.empty();
    }
    if (use.scope() == KeyScope.RESOURCE && use.first().is("NodeName")) {
      return Optional.of("it must start the line");
    }
    String here = use.scope().fileName();
    return Arrays.stream(KeyScope.values())
        .filter(
            scope ->
                KeyCatalog.find(scope, name)
                    .filter(key -> key.status(release) == KeyStatus.CURRENT)
                    .isPresent())
        .min(Comparator.comparing(scope -> !scope.fileName().equals(here)))
        .map(
            scope ->
                scope == KeyScope.RESOURCE && here.equals(scope.fileName())
                    ? "a line starts with NodeName or Name"
                    : "it belongs on "
                        + scope.line().orElse("a line of its own in " + scope.fileName()));
  }
}
