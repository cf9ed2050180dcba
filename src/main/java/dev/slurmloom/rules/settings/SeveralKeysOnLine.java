package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.function.Consumer;

/** A second global key on a line. */
final class SeveralKeysOnLine implements Rule {
  @Override
  public Description description() {
    return new Description(
        "several-keys-on-line",
        Severity.FATAL,
        "Two settings share a line",
        """
        Only records, such as NodeName and PartitionName lines, hold several pairs. Every other setting needs a line of its own.

        The fix starts a new line at the second key.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<SyntaxBreak> seconds = files.breaks(SyntaxBreak.Kind.SECOND_KEY);
      if (!seconds.isEmpty()) {
        SyntaxBreak first = seconds.getFirst();
        Edit split =
            SettingFixes.edit(
                "Start a new line",
                files,
                (now, patch) ->
                    now.breaks(SyntaxBreak.Kind.SECOND_KEY)
                        .forEach(
                            second -> patch.replaceRaw(second.gap(), lineBreak(second.gap()))));
        findings.accept(
            files
                .parseError(
                    this,
                    SettingWording.quoted(first.span().text())
                        + " needs a line of its own"
                        + SettingWording.times(seconds.size()))
                .at(first.span())
                .withFix(Fix.safe(split)));
      }
    }
  }

  /** Where a backslash joins the lines, only that goes, so that a comment after it stays. */
  private static String lineBreak(Span gap) {
    return gap.raw().contains("\n")
        ? gap.raw().replaceFirst("[ \t]*\\\\", "")
        : gap.source().newline();
  }
}
