package dev.slurmloom.rules.check;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.Release;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Keeps the guess at the release from excusing the very lines that led to it. */
final class OldReleaseAssumed implements Rule {
  private static final int MOST_NAMED = 8;

  @Override
  public Description description() {
    return new Description(
        "old-release-assumed",
        Severity.ERROR,
        "The files load only on an old release, and none is stated",
        """
        With no release given, the files are read as the newest one that still has all their settings. But such a setting may as well have been pasted from an old guide, and then it stops the slurmctld that you run.
        State your release with --slurm, in the window's toolbar or in slurmloom.json. The fix records the assumed one in slurmloom.json.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    Release assumed = subject.release();
    if (!subject.releaseAssumed() || assumed == Release.newest()) {
      return;
    }
    List<Finding> refused =
        OtherRelease.fatal(subject.design(), subject.cluster(), Release.newest());
    if (!refused.isEmpty()) {
      refused =
          OtherRelease.beyond(
              OtherRelease.fatal(subject.design(), subject.cluster(), assumed), refused);
    }
    if (refused.isEmpty()) {
      return;
    }
    // The lines that led to the guess come first.
    refused =
        refused.stream()
            .sorted(Comparator.comparing(finding -> !finding.rule().equals("setting-removed")))
            .toList();
    List<String> others = refused.stream().skip(1).map(Finding::placedMessage).toList();
    findings.accept(
        finding(
                "Slurm "
                    + assumed
                    + " is only assumed, and "
                    + Release.newest()
                    + " would not start: "
                    + refused.getFirst().message(),
                "State your release, with --slurm or in slurmloom.json, to learn whether this stops"
                    + " your slurmctld."
                    + (others.isEmpty()
                        ? ""
                        : " So might: " + Words.firstFew(others, MOST_NAMED, other -> other) + "."))
            .at(refused.getFirst().span())
            .withFix(
                Fix.unsafe(
                    Edit.ofNotes(
                        "State that the release is " + assumed,
                        notes -> notes.withRelease(assumed)))));
  }
}
