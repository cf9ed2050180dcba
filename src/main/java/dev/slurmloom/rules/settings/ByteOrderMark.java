package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.edit.splice.ConfPatch;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.text.SourceText;
import java.util.function.Consumer;

/** Three invisible bytes at the start of a file. */
final class ByteOrderMark implements Rule {
  @Override
  public Description description() {
    return new Description(
        "byte-order-mark",
        Severity.FATAL,
        "A file starts with a byte-order mark",
        """
        Some Windows editors put three invisible bytes at the start of a UTF-8 file. Slurm takes them for text and refuses line 1, even when that line is a comment.

        The fix removes the three bytes.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (SourceText file : files.walk().files()) {
        if (file.hasByteOrderMark()) {
          findings.accept(
              files
                  .parseError(this, file.path() + " starts with an invisible byte-order mark")
                  .at(file.span(0, file.contentStart()))
                  .withFix(Fix.safe(remove(file))));
        }
      }
    }
  }

  private static Edit remove(SourceText file) {
    return ConfPatch.edit(
        "Remove the byte-order mark",
        (patch, _) -> patch.patch().delete(file.span(0, file.contentStart())));
  }
}
