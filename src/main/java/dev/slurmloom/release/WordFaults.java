package dev.slurmloom.release;

import dev.slurmloom.release.KeyVocabulary.Word;
import dev.slurmloom.release.ValueFault.Effect;
import dev.slurmloom.release.ValueFault.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Faults of a value that is made of a key's words or plugins. */
final class WordFaults {
  private static final int MOST_WORDS_LISTED = 12;

  private final ConfKey key;
  private final Release release;
  private final KeyVocabulary vocabulary;
  private final List<String> items;

  private WordFaults(ConfKey key, String value, Release release) {
    this.key = key;
    this.release = release;
    vocabulary = KeyVocabulary.of(key);
    items = items(key, value);
  }

  static Optional<ValueFault> fault(ConfKey key, String value, Release release) {
    Optional<ValueFault> ofOneWord = new WordFaults(key, value, release).gravest();
    return ofOneWord
        .filter(ValueFault::stopsDaemon)
        .or(() -> WordConflicts.fault(key, value, release))
        .or(() -> ofOneWord)
        .map(fault -> isTolerated(key, release) ? fault.having(Effect.IGNORED) : fault);
  }

  static List<String> items(ConfKey key, String value) {
    return switch (key.type()) {
      case WORD, LOG_LEVEL, PLUGIN -> List.of(value);
      default ->
          Arrays.stream(value.split(key.type() == ValueType.LIMITS ? "[, \t]" : ","))
              .filter(item -> !item.isEmpty())
              .toList();
    };
  }

  /** The few keys whose bad values stop only some releases. */
  private static boolean isTolerated(ConfKey key, Release release) {
    return switch (key.id()) {
      case "global.AccountingStorageEnforce" -> !release.has(Behaviour.ACCOUNTING_ENFORCE_CHECKED);
      case "global.JobCompType" -> !release.has(Behaviour.JOB_COMPLETION_PLUGIN_REQUIRED);
      case "partition.PreemptMode" -> release.has(Behaviour.PARTITION_PREEMPT_MODE_UNCHECKED);
      default -> false;
    };
  }

  private Optional<ValueFault> gravest() {
    Optional<ValueFault> gravest = Optional.empty();
    for (int i = 0; i < items.size() && gravest.filter(ValueFault::stopsDaemon).isEmpty(); i++) {
      Optional<ValueFault> fault = faultAt(i);
      if (gravest.isEmpty() || fault.filter(ValueFault::stopsDaemon).isPresent()) {
        gravest = fault;
      }
    }
    return gravest;
  }

  private Optional<ValueFault> faultAt(int index) {
    Optional<Word> word = vocabulary.find(items.get(index), release);
    if (word.isEmpty()) {
      return key.strictness() == Strictness.OPEN ? Optional.empty() : Optional.of(unknown(index));
    }
    return switch (word.get().lifetime().status(release)) {
      case CURRENT -> Optional.empty();
      case DEFUNCT ->
          Optional.of(outOfDate(Kind.WORD_DEFUNCT, index, word.get()).having(Effect.IGNORED));
      case REMOVED -> Optional.of(outOfDate(Kind.WORD_REMOVED, index, word.get()));
      case TOO_NEW -> Optional.of(tooNew(index, word.get()));
    };
  }

  private ValueFault tooNew(int index, Word word) {
    // A looser spelling of an old word is a typo in an old release, not a reason to upgrade.
    boolean respelt =
        word.spellings().isPresent() && vocabulary.current(release).contains(word.name());
    return respelt ? unknown(index) : dated(Kind.WORD_TOO_NEW, index, word, "");
  }

  private ValueFault outOfDate(Kind kind, int index, Word word) {
    Optional<String> successor = word.successor().filter(vocabulary.current(release)::contains);
    if (successor.isPresent()) {
      // Only cons_tres is known to take over its predecessor's settings and jobs unchanged.
      boolean certain = kind == Kind.WORD_DEFUNCT || word.name().equals("select/cons_res");
      return dated(kind, index, word, "; use " + successor.get())
          .correctedTo(with(index, successor), certain);
    }
    return dated(kind, index, word, "")
        .correctedTo(with(index, Optional.empty()), !key.type().isPlugin() && !changesScheduling());
  }

  private boolean changesScheduling() {
    return key.name().equals("PreemptMode") || key.name().equals("SelectTypeParameters");
  }

  private ValueFault dated(Kind kind, int index, Word word, String advice) {
    String item = items.get(index);
    return ValueFault.of(
        kind,
        key,
        item,
        key.name() + "=" + item + " " + word.lifetime().describe(release) + advice + ".");
  }

  private ValueFault unknown(int index) {
    String item = items.get(index);
    String prefix = vocabulary.prefix();
    String bare =
        item.regionMatches(true, 0, prefix, 0, prefix.length())
            ? item.substring(prefix.length())
            : item;
    List<String> known = vocabulary.current(release);
    Optional<String> meant =
        Spelling.nearest(bare, known.stream().map(name -> name.substring(prefix.length())).toList())
            .map(prefix::concat)
            .filter(name -> !name.endsWith("NAME") && !name.endsWith("=N"));
    String problem =
        key.type().isPlugin()
            ? "Slurm has no plugin \"" + item + "\" for " + key.name() + "."
            : key.name() + " does not take \"" + item + "\".";
    if (meant.isPresent()) {
      // Correcting TopologyPlugin or TopologyParam switches something on, which is never done
      // unasked.
      boolean certain =
          meant.get().equalsIgnoreCase(prefix + bare) && !key.name().startsWith("Topology");
      return ValueFault.of(
              Kind.UNKNOWN_WORD, key, item, problem + " Did you mean " + meant.get() + "?")
          .correctedTo(with(index, meant), certain);
    }
    String choices =
        known.size() > MOST_WORDS_LISTED ? "" : " It takes " + String.join(", ", known) + ".";
    ValueFault fault = ValueFault.of(Kind.UNKNOWN_WORD, key, item, problem + choices);
    boolean wellNamed =
        key.type() == ValueType.PLUGINS
            || (key.type() == ValueType.PLUGIN && item.startsWith(prefix));
    return wellNamed && key.strictness() != Strictness.REFUSED
        ? fault.having(Effect.NEEDS_OWN_PLUGIN)
        : fault;
  }

  /** The value with one item replaced, or left out. */
  private String with(int index, Optional<String> replacement) {
    List<String> changed = new ArrayList<>(items);
    changed.remove(index);
    replacement.ifPresent(word -> changed.add(index, word));
    return String.join(",", changed);
  }
}
