package dev.slurmloom.workspace.compare;

import dev.slurmloom.cluster.nodes.LineAttributes;
import dev.slurmloom.design.FileSecrets;
import dev.slurmloom.syntax.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys of a record or a file, by lower-case name, and how two such sets differ. */
record KeyValues(SortedMap<String, Pair> pairs) {
  static KeyValues of(LineAttributes line, Set<String> leftOut) {
    return of(
        Stream.concat(line.defaults().values().stream(), line.line().pairs().stream().skip(1)),
        leftOut);
  }

  static KeyValues of(Stream<Pair> written, Set<String> leftOut) {
    SortedMap<String, Pair> pairs = new TreeMap<>();
    written.forEach(pair -> pairs.put(pair.key().toLowerCase(Locale.ROOT), pair));
    pairs.keySet().removeAll(leftOut);
    return new KeyValues(pairs);
  }

  /** Phrases such as {@code MaxTime 1:00:00 → 2:00:00}. */
  List<String> changesTo(KeyValues after) {
    SortedMap<String, Pair> all = new TreeMap<>(pairs);
    all.putAll(after.pairs);
    List<String> changes = new ArrayList<>();
    all.forEach(
        (key, pair) -> {
          if (!value(key, Pair::value).equals(after.value(key, Pair::value))) {
            String name = FileSecrets.within(pair.keySpan()).isEmpty() ? pair.key() : "A key";
            changes.add(
                change(
                        name,
                        value(key, FileSecrets::shownValue),
                        after.value(key, FileSecrets::shownValue))
                    .orElse(name + " changes (a secret is not shown)"));
          }
        });
    return changes;
  }

  static Optional<String> change(String what, Object before, Object after) {
    return before.equals(after)
        ? Optional.empty()
        : Optional.of(what + " " + before + " → " + after);
  }

  private String value(String key, Function<Pair, String> form) {
    Pair pair = pairs.get(key);
    return pair == null ? "unset" : form.apply(pair);
  }
}
