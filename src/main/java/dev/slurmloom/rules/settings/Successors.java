package dev.slurmloom.rules.settings;

import dev.slurmloom.release.Numbers;
import dev.slurmloom.release.Scope;
import dev.slurmloom.release.ValueType;
import dev.slurmloom.rules.Fix;
import java.util.Optional;

/** What takes the place of a key that is gone. */
final class Successors {
  private Successors() {}

  /** The key, or key and word, to write instead; empty if the old value asked for nothing. */
  static Optional<String> of(Use use) {
    String value = use.pairs().getLast().value();
    boolean wanted =
        use.first().is("FastSchedule") ? value.equals("2") : Numbers.bool(value).orElse(true);
    return use.known().successor().filter(_ -> wanted);
  }

  static Optional<Fix> fix(ConfFiles files, Use use) {
    if (use.scope() != Scope.GLOBAL) {
      return Optional.empty();
    }
    Optional<String> successor = of(use);
    if (successor.isEmpty()) {
      return Optional.of(new Fix(Cures.remove(files, use), use.known().type() != ValueType.RECORD));
    }
    String[] keyAndWord = successor.get().split("=", 2);
    if (keyAndWord.length == 2) {
      // A plain yes has one translation; any other value may have said more than the word does.
      return Optional.of(
          new Fix(
              Cures.replaceWithWord(files, use, keyAndWord[0], keyAndWord[1]),
              use.known().type() == ValueType.BOOLEAN));
    }
    return Optional.of(
        files.cluster().settings().pair(keyAndWord[0]).isPresent()
            ? Fix.safe(Cures.remove(files, use))
            : Fix.unsafe(Cures.rename(files, use, keyAndWord[0])));
  }
}
