package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.function.Consumer;

/** += and its kin, which assign. */
final class IgnoredOperator implements Rule {
  @Override
  public Description description() {
    return new Description(
        "ignored-operator",
        Severity.WARNING,
        "+= replaces a value, and adds nothing",
        """
        Slurm accepts +=, -=, *= and /= in its files, and reads each as a plain =. An earlier value, or one from a DEFAULT line, is replaced.

        The fix writes =, which is what Slurm does already. If you meant to add, write the whole list.\
        """);
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      List<Pair> pairs = files.gather(scan -> scan.operators);
      if (!pairs.isEmpty()) {
        Pair first = pairs.getFirst();
        Edit plain =
            SettingFixes.edit(
                "Write a plain =",
                files,
                (now, patch) ->
                    now.gather(scan -> scan.operators)
                        .forEach(
                            pair ->
                                patch.replaceRaw(
                                    pair.operatorSpan(),
                                    pair.operatorSpan().raw().replaceFirst("[-+*/]=", "="))));
        findings.accept(
            finding(
                    Words.brief(first.key())
                        + first.operatorSpan().raw().strip().substring(0, 2)
                        + " is read as a plain ="
                        + SettingWording.times(pairs.size()),
                    "Slurm replaces any earlier value without a message.")
                .at(first.span())
                .withFix(Fix.unsafe(plain)));
      }
    }
  }
}
