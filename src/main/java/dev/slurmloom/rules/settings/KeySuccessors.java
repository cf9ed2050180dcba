package dev.slurmloom.rules.settings;

import dev.slurmloom.release.KeyScope;
import dev.slurmloom.release.NumberNotation;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.rules.Fix;
import java.util.Optional;

/** What takes the place of a key that is gone. */
final class KeySuccessors {
  private KeySuccessors() {}

  /** The key, or key and word, to write instead; empty if the old value asked for nothing. */
  static Optional<String> of(KeyUse use) {
    String value = use.pairs().getLast().value();
    boolean wanted =
        use.first().is("FastSchedule")
            ? value.equals("2")
            : NumberNotation.bool(value).orElse(true);
    return use.known().successor().filter(_ -> wanted);
  }

  static Optional<Fix> fix(ConfFiles files, KeyUse use) {
    if (use.scope() != KeyScope.GLOBAL && use.scope() != KeyScope.CGROUP) {
      return Optional.empty();
    }
    Optional<String> successor = of(use);
    if (successor.isEmpty()) {
      return Optional.of(
          new Fix(SettingFixes.remove(files, use), use.known().type() != ValueType.RECORD));
    }
    String[] keyAndWord = successor.get().split("=", 2);
    if (keyAndWord.length == 2) {
      // A plain yes has one translation; any other value may have said more than the word does.
      return Optional.of(
          new Fix(
              SettingFixes.replaceWithWord(files, use, keyAndWord[0], keyAndWord[1]),
              use.known().type() == ValueType.BOOLEAN && use.scope() == KeyScope.GLOBAL));
    }
    return Optional.of(
        files.cluster().settings().pair(keyAndWord[0]).isPresent()
            ? Fix.safe(SettingFixes.remove(files, use))
            : Fix.unsafe(SettingFixes.rename(files, use, keyAndWord[0])));
  }
}
