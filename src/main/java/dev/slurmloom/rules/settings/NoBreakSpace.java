package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Bytes;
import dev.slurmloom.text.SourceText;
import dev.slurmloom.text.Span;
import java.util.List;
import java.util.function.Consumer;

/** A no-break space inside a value, where it joins what looks like several settings. */
final class NoBreakSpace implements Rule {
  private static final String SPACE = "\u00a0";
  private static final String RAW = Bytes.encode(SPACE);

  /** Kept with the file, so that an edit elsewhere does not search it again. */
  private record Found(List<Span> values) {}

  @Override
  public Description description() {
    return new Description(
        "no-break-space",
        Severity.WARNING,
        "A value holds a no-break space",
        """
        Text pasted from a web page or a document often has no-break spaces. They look like blanks, but Slurm takes them for letters, so the settings after one become part of a name or a value. Quoted values and comments do not count.

        The fix writes plain blanks, which brings those settings into force.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<Span> values = values(files);
      if (!values.isEmpty()) {
        Edit cure =
            SettingFixes.edit(
                "Write plain blanks",
                files,
                (now, patch) ->
                    values(now)
                        .forEach(value -> patch.replaceRaw(value, value.raw().replace(RAW, " "))));
        findings.accept(
            finding(
                    SettingWording.quoted(values.getFirst().text())
                        + " holds a no-break space"
                        + SettingWording.times(values.size()),
                    "Slurm does not take it for a blank, and reads all of this as one value.")
                .at(values.getFirst())
                .withFix(Fix.unsafe(cure)));
      }
    }
  }

  private static List<Span> values(ConfFiles files) {
    return files.walk().files().stream()
        .flatMap(file -> file.derived(Found.class, _ -> new Found(search(file))).values().stream())
        .toList();
  }

  private static List<Span> search(SourceText file) {
    if (file.raw().indexOf(RAW.charAt(1)) < 0) {
      return List.of();
    }
    return ConfLine.allIn(file).stream()
        .flatMap(line -> line.pairs().stream())
        .filter(pair -> pair.value().contains(SPACE))
        .map(Pair::valueSpan)
        .filter(value -> !value.raw().startsWith("\""))
        .toList();
  }
}
