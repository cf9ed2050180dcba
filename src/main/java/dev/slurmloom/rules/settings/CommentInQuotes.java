package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.Patch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Span;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A # inside double quotes, which still starts a comment. */
final class CommentInQuotes implements Rule {
  @Override
  public Description description() {
    return new Description(
        "comment-in-quotes",
        Severity.WARNING,
        "A # cuts a quoted value short",
        """
        Slurm cuts comments off before it looks at quotes, so Reason="disk #2" ends at the #, and any keys after it are lost. If more than one word stands before the #, the line is refused and this is fatal.

        The fix writes \\#.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<Pair> cut = files.gather(scan -> scan.cut);
      if (!cut.isEmpty()) {
        Optional<Pair> refused =
            cut.stream().filter(pair -> !ConfLine.holding(pair).strays().isEmpty()).findFirst();
        Pair shown = refused.orElse(cut.getFirst());
        String message =
            "A # starts a comment inside the quotes of "
                + Words.brief(shown.key())
                + SettingWording.times(cut.size());
        Finding finding =
            refused.isPresent()
                ? files.parseError(this, message)
                : finding(message, "Slurm drops the rest of the line without a message.");
        Edit escape =
            SettingFixes.edit(
                "Write \\#",
                files,
                (now, patch) -> now.gather(scan -> scan.cut).forEach(pair -> escape(patch, pair)));
        findings.accept(finding.at(shown.valueSpan()).withFix(Fix.unsafe(escape)));
      }
    }
  }

  private static void escape(Patch patch, Pair pair) {
    Span quoted =
        pair.source()
            .span(pair.valueStart(), pair.source().raw().indexOf('"', pair.valueStart() + 1));
    patch.replaceRaw(quoted, quoted.raw().replaceAll("(?<!\\\\)#", "\\\\#"));
  }
}
