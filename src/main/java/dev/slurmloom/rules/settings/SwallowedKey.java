package dev.slurmloom.rules.settings;

import dev.slurmloom.edit.Edit;
import dev.slurmloom.release.ConfKey;
import dev.slurmloom.release.KeyCatalog;
import dev.slurmloom.release.ValueFault;
import dev.slurmloom.release.ValueJudge;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.rules.Finding;
import dev.slurmloom.rules.Fix;
import dev.slurmloom.rules.Rule;
import dev.slurmloom.rules.Severity;
import dev.slurmloom.rules.Subject;
import dev.slurmloom.syntax.ConfLine;
import dev.slurmloom.syntax.Pair;
import dev.slurmloom.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** A key without a value in mid-line. */
final class SwallowedKey implements Rule {
  @Override
  public Description description() {
    return new Description(
        "swallowed-key",
        Severity.WARNING,
        "A key without a value takes the next pair for it",
        """
        Blanks may follow an =, so Features= State=DOWN gives the node a feature called State=DOWN and no state. Where the key takes a number, a time or a fixed word, Slurm refuses the line and this is fatal.

        The fix writes an empty value as "" for a key that takes text, and removes any other key.\
        """);
  }

  @Override
  public boolean mayBeFatal() {
    return true;
  }

  @Override
  public void check(Subject subject, Consumer<Finding> findings) {
    for (ConfFiles files : ConfFiles.of(subject.cluster())) {
      for (List<Pair> same :
          ConfFiles.grouped(
              files.gather(scan -> scan.swallowing), pair -> pair.key().toLowerCase(Locale.ROOT))) {
        Pair first = same.getFirst();
        String message =
            Words.brief(first.key())
                + " has no value, so it takes "
                + SettingWording.quoted(first.value())
                + " for one"
                + SettingWording.times(same.size());
        Optional<ConfKey> key =
            KeyCatalog.find(files.top().after(ConfLine.holding(first).head().key()), first.key());
        Finding finding =
            key.flatMap(known -> ValueJudge.fault(known, first.value(), files.release()))
                .filter(ValueFault::stopsDaemon)
                .map(fault -> files.refusal(this, message, fault.logged()))
                .orElseGet(
                    () -> finding(message, "Slurm loses the second setting without a message."));
        findings.accept(
            key.map(known -> finding.withFix(Fix.unsafe(cure(files, known))))
                .orElse(finding)
                .at(first.span()));
      }
    }
  }

  private static Edit cure(ConfFiles files, ConfKey key) {
    boolean text = key.type() == ValueType.TEXT;
    return SettingFixes.edit(
        text ? "Write " + key.name() + "=\"\"" : "Remove " + key.name() + "=",
        files,
        (now, patch) ->
            now.gather(scan -> scan.swallowing).stream()
                .filter(pair -> pair.is(key.name()))
                .forEach(
                    pair -> {
                      if (text) {
                        patch.insert(
                            pair.source(),
                            pair.source().raw().indexOf('=', pair.keyEnd()) + 1,
                            "\"\"");
                      } else {
                        patch.delete(pair.source().span(pair.keyStart(), pair.valueStart()));
                      }
                    }));
  }
}
