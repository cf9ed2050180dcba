package dev.slurmloom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.Design;
import dev.slurmloom.release.Release;
import dev.slurmloom.workspace.ReleaseChoice;
import dev.slurmloom.workspace.Snapshot;
import java.util.List;

/** Checks designs and picks findings out, for the tests of rules. */
public final class Findings {
  private Findings() {}

  public static Snapshot check(Design design, Release release) {
    return Snapshot.of(design, ReleaseChoice.given(release));
  }

  /** Each finding above a note, as {@code severity rule}. */
  public static List<String> problems(Snapshot snapshot) {
    return snapshot.report().findings().stream()
        .filter(finding -> finding.severity() != Severity.INFO)
        .map(finding -> finding.severity().word() + " " + finding.rule())
        .toList();
  }

  /** The one finding of a rule. */
  public static Finding only(Snapshot snapshot, String rule) {
    List<Finding> found =
        snapshot.report().findings().stream()
            .filter(finding -> finding.rule().equals(rule))
            .toList();
    assertThat(found).as(rule + " among " + problems(snapshot)).hasSize(1);
    return found.getFirst();
  }
}
