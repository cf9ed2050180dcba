package dev.slurmloom.rules.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.slurmloom.design.notes.Acceptance;
import dev.slurmloom.design.notes.OtherKeys;
import dev.slurmloom.rules.EdgeCase;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Findings;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.workspace.Snapshot;
import org.junit.jupiter.api.Test;

class FoldedNotesTest {
  private static Snapshot check(String lines) {
    EdgeCase edge = EdgeCase.in("== notes\n? 23.11:\n" + lines).getFirst();
    return Findings.check(edge.design(), edge.release());
  }

  @Test
  void oneNoteNamesAllAndIsAcceptedAsEachOfThem() {
    Snapshot before = check("FastSchedule=1\nLaunchType=launch/slurm");
    Finding folded = Findings.only(before, "setting-defunct");
    Snapshot after = before.apply(Acceptances.accept(folded, "kept for an old host"));

    assertThat(folded.consequence()).contains("FastSchedule", "LaunchType");
    assertThat(after.report().findings()).isEmpty();
    assertThat(after.report().accepted()).hasSize(2);
  }

  @Test
  void whatWasAcceptedAsAWarningStaysAcceptedAsANote() {
    Snapshot before = check("FastSchedule=1");
    Finding note = Findings.only(before, "setting-defunct");
    String stored = FindingKeys.ofSubject(note.withSeverity(Severity.WARNING));
    Acceptance entry = new Acceptance(note.message(), "old", OtherKeys.NONE);
    Snapshot after =
        before.with(
            before.design().withNotes(notes -> notes.withAcceptance(note.rule(), stored, entry)));

    assertThat(after.report().findings()).isEmpty();
    assertThat(after.report().accepted()).hasSize(1);
  }
}
