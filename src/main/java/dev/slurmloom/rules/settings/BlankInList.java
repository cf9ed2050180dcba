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

/** A blank beside a list's comma. */
final class BlankInList implements Rule {
  @Override
  public Description description() {
    return new Description(
        "blank-in-list",
        Severity.FATAL,
        "A list has a blank beside a comma",
        """
        A value ends at the first blank, so in Nodes=a, b the b is left over and Slurm refuses the line. The same happens when a list is continued with a backslash onto an indented line, because the indent is kept.

        The fix removes the blanks and keeps the line breaks.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<SyntaxBreak> blanks = files.breaks(SyntaxBreak.Kind.BLANK_IN_LIST);
      if (!blanks.isEmpty()) {
        Span first = blanks.getFirst().span();
        Edit join =
            SettingFixes.edit(
                "Remove the blanks",
                files,
                (now, patch) ->
                    now.breaks(SyntaxBreak.Kind.BLANK_IN_LIST)
                        .forEach(
                            blank -> patch.replaceRaw(blank.gap(), closed(blank.gap().raw()))));
        findings.accept(
            files
                .parseError(
                    this,
                    "A blank ends the list before "
                        + SettingWording.quoted(first.text())
                        + SettingWording.times(blanks.size()))
                .at(first)
                .withFix(Fix.safe(join)));
      }
    }
  }

  /** Blanks after a continuation's backslash, and its comment, are no part of the value. */
  private static String closed(String gap) {
    return gap.replaceAll("(^|\n)[ \t\r\f\\x0B]+", "$1");
  }
}
