package dev.slurmloom.rules;

import dev.slurmloom.design.Digest;
import dev.slurmloom.design.NoteTree;
import dev.slurmloom.design.Notes;
import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.EditRefused;
import dev.slurmloom.hostlist.Hostlist;
import dev.slurmloom.syntax.Span;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * The findings that the user has accepted, kept in slurmloom.json. Each is filed under its rule and
 * a digest of what it is about, so a finding returns when that changes.
 */
public final class Acceptances {
  private static final String SECTION = "accepted";

  private Acceptances() {}

  public static Edit accept(Finding finding, String reason) {
    return Edit.ofNotes(
        "Accept " + finding.rule(),
        notes -> {
          if (finding.severity() == Severity.FATAL) {
            throw new EditRefused("A finding that stops slurmctld cannot be accepted.");
          }
          if (reason.isBlank()) {
            throw new EditRefused("Give a reason, so that the next admin knows why.");
          }
          return filed(
              notes,
              finding,
              NoteTree.EMPTY.with("finding", finding.message()).with("reason", reason.strip()));
        });
  }

  public static Edit withdraw(Finding finding) {
    return Edit.ofNotes("Reopen " + finding.rule(), notes -> filed(notes, finding, NoteTree.EMPTY));
  }

  static Optional<String> reason(Notes notes, Finding finding) {
    NoteTree ofRule = notes.tree().tree(SECTION).tree(finding.rule());
    return ofRule.isEmpty() || finding.severity() == Severity.FATAL
        ? Optional.empty()
        : ofRule.tree(key(finding)).text("reason");
  }

  private static Notes filed(Notes notes, Finding finding, NoteTree entry) {
    return notes.update(
        SECTION, all -> all.update(finding.rule(), ofRule -> ofRule.with(key(finding), entry)));
  }

  /**
   * Neither wording nor line numbers go in, so that acceptances outlive releases and other edits.
   */
  private static String key(Finding finding) {
    Target target = finding.target();
    Span span = finding.span();
    String about =
        target.equals(Target.NOTHING)
            ? (span == null ? "" : span.lineText().strip())
            : String.join(
                "\n",
                target.topology(),
                Hostlist.fold(target.units()),
                finding.foldedNodes(),
                Hostlist.fold(target.partitions()));
    return Digest.sha256(
            (finding.severity().word() + "\n" + about).getBytes(StandardCharsets.UTF_8))
        .substring(0, 12);
  }
}
